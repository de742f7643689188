import type { MessagePort } from "node:worker_threads";
import { instantiate, type Kernel, type Program, promptCollection } from "../run/kernels.js";
import {
  ARGUMENTS,
  ARITY,
  awaitChange,
  BELL,
  BUSY,
  BY_FAULT,
  BY_LEAD,
  BYTES,
  COUNT,
  INSIDE,
  KERNEL,
  NEXT,
  OPEN,
  OUTSIDE,
  POINTER,
  PROGRAM,
  type ProgramMessage,
  RESIZING,
  type Seat,
  SPENT,
  SPENT_SCALE,
  STATE,
  STOPPED,
  SUM,
  seatOf,
} from "./loop-board.js";
import { failureOf, takeMessages } from "./messages.js";

/**
 * A helper at work in its lane misses the short loops. So it waits for them instead, while they have lately taken
 * this share of the lead's time.
 */
const DEVOTED_SHARE = 0.2;
const LATELY_MS = 100;

/** Unwinds a helper's kernel once the lead has given up the loop. */
class Stopped {}

/** A helper's side of parallel loops. */
export class LoopHelper {
  /** The calls that it has made. */
  calls = 0;
  readonly #worker: number;
  readonly #port: MessagePort;
  readonly #ints: Int32Array;
  readonly #floats: Float64Array;
  readonly #seat: Seat;
  readonly #programs = new Map<number, { kernels: Kernel[]; memory: Program["memory"] }>();
  #lastBell = 0;
  #lastBusy = 0;
  #lastMs = performance.now();
  /** How much longer to wait for loops, if none comes. */
  #patienceMs = 0;
  #unreported = 0;

  constructor(buffer: SharedArrayBuffer, worker: number, port: MessagePort) {
    this.#worker = worker;
    this.#port = port;
    this.#ints = new Int32Array(buffer);
    this.#floats = new Float64Array(buffer);
    this.#seat = seatOf(buffer, worker);
  }

  /** Serves loops for as long as the lead has many, after waiting up to `sleepMs` for the first. */
  serve(isWanted: () => boolean, sleepMs = 0): void {
    const ints = this.#ints;
    if (sleepMs > 0) Atomics.wait(ints, BELL, this.#lastBell, sleepMs);
    if (Atomics.load(ints, BELL) === this.#lastBell) return;
    do {
      this.#lastBell = Atomics.load(ints, BELL);
      this.#join(isWanted);
    } while (isWanted() && awaitChange(ints, BELL, this.#lastBell, this.#patience()));
  }

  /** Takes in new programs, and lets go of old ones. */
  readMessages(): void {
    for (const { id, program } of takeMessages<ProgramMessage>(this.#port)) {
      if (!program) this.#forget(id);
      else this.#programs.set(id, { kernels: this.#instantiate(program), memory: program.memory });
    }
  }

  end(): void {
    for (const id of this.#programs.keys()) this.#forget(id);
  }

  #patience(): number {
    const [busy, now] = [Atomics.load(this.#ints, BUSY), performance.now()];
    const earnedMs = ((busy - this.#lastBusy) >>> 0) / 1000 / DEVOTED_SHARE;
    this.#patienceMs = Math.max(0, Math.min(this.#patienceMs + earnedMs - (now - this.#lastMs), LATELY_MS));
    [this.#lastBusy, this.#lastMs] = [busy, now];
    return this.#patienceMs;
  }

  #join(isWanted: () => boolean): void {
    const ints = this.#ints;
    const seat = this.#seat;
    Atomics.store(seat.ints, STATE, INSIDE);
    try {
      if (Atomics.load(ints, OPEN) === 0) return;
      if (!this.#programs.has(ints[PROGRAM])) this.readMessages();
      const call = this.#programs.get(ints[PROGRAM])?.kernels[ints[KERNEL]];
      const args = Array.from(this.#floats.subarray(ARGUMENTS, ARGUMENTS + ints[ARITY]));
      while (call && Atomics.load(ints, STOPPED) === 0 && isWanted()) {
        const index = Atomics.add(ints, NEXT, 1);
        if (index >= ints[COUNT]) break;
        seat.floats[SUM] += call(index, this.#worker, ...args) ?? 0;
        this.calls++;
      }
    } catch (error) {
      if (error instanceof Stopped) return;
      this.#port.postMessage(failureOf(error));
      Atomics.compareExchange(ints, STOPPED, 0, BY_FAULT);
    } finally {
      Atomics.store(seat.ints, STATE, OUTSIDE);
      Atomics.notify(seat.ints, STATE);
    }
  }

  #instantiate(program: Program): Kernel[] {
    const { ints, floats } = this.#seat;
    const checkStopped = (): void => {
      if (Atomics.load(this.#ints, STOPPED) !== 0) throw new Stopped();
    };
    // A thread can hear late that another has grown the memory, and until then `memory.fill` traps in the new part.
    const catchUp = (): unknown => program.memory.grow(0);
    const spend = (units: number): void => {
      const parts = Math.floor(this.#unreported + units * SPENT_SCALE);
      this.#unreported += units * SPENT_SCALE - parts;
      Atomics.add(ints, SPENT, parts);
      checkStopped();
    };
    const resize = (pointer: number, bytes: number): number => {
      floats[POINTER] = pointer >>> 0;
      floats[BYTES] = bytes;
      Atomics.store(ints, STATE, RESIZING);
      Atomics.notify(ints, STATE);
      while (Atomics.load(ints, STATE) === RESIZING && Atomics.load(this.#ints, STOPPED) !== BY_LEAD) {
        awaitChange(ints, STATE, RESIZING, 1);
      }
      // The lead may have moved the block just before it stopped, and then the kernel must learn where to.
      if (Atomics.load(ints, STATE) === RESIZING) throw new Stopped();
      catchUp();
      return floats[POINTER];
    };
    const kernels = instantiate<Record<string, Kernel>>(program, { spend, resize });
    catchUp();
    return Object.values(kernels);
  }

  #forget(id: number): void {
    const bytes = this.#programs.get(id)?.memory.buffer.byteLength ?? 0;
    this.#programs.delete(id);
    promptCollection(bytes);
  }
}
