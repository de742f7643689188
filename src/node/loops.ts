import type { MessagePort } from "node:worker_threads";
import {
  type Host,
  instantiate,
  type Kernel,
  type Loop,
  type LoopSharer,
  type Program,
  promptCollection,
} from "../run/kernels.js";
import { errorOf, type Failure, failureOf, takeMessages } from "./messages.js";

/**
 * A job's parallel loops pass through one block of shared memory, in rows of 128 bytes:
 *
 *     row 0       BELL  OPEN  COUNT  PROGRAM  KERNEL  ARITY  STOPPED  BUSY    written by the lead
 *     row 1       NEXT                                                   the next index to take
 *     row 2       the kernel's arguments, as 16 floats
 *     row 2 + w   STATE  SPENT  |  SUM  POINTER  BYTES                   helper w: two ints, then floats
 *
 * BUSY counts the microseconds that the lead has spent in loops.
 * A helper sets its STATE before it reads OPEN, and the lead clears OPEN before it reads the STATEs. So once the
 * lead has seen them all OUTSIDE, nobody is in the loop or can enter it.
 */
const ROW_INTS = 32;
const ROW_FLOATS = 16;
const [BELL, OPEN, COUNT, PROGRAM, KERNEL, ARITY, STOPPED, BUSY] = [0, 1, 2, 3, 4, 5, 6, 7];
const NEXT = ROW_INTS;
const ARGUMENTS = 2 * ROW_FLOATS;
const [STATE, SPENT] = [0, 1];
const [SUM, POINTER, BYTES] = [1, 2, 3];

/** A helper's STATE. It is RESIZING while it waits for the lead, who alone allocates. */
const [OUTSIDE, INSIDE, RESIZING] = [0, 1, 2];
const [BY_LEAD, BY_FAULT] = [1, 2];

/** SPENT counts in these parts of a unit of work. */
const SPENT_SCALE = 4096;
/** Waking a thread takes about as long as this, so a shorter wait is spent awake. */
const SPIN_MS = 0.1;
/**
 * A helper at work in its lane misses the short loops. So it waits for them instead, while they have lately taken
 * this share of the lead's time.
 */
const DEVOTED_SHARE = 0.2;
const LATELY_MS = 100;

/** A program to instantiate, or with none, the id of one to forget. */
interface ProgramMessage {
  readonly id: number;
  readonly program?: Program;
}

function seatOf(buffer: SharedArrayBuffer, worker: number): { ints: Int32Array; floats: Float64Array } {
  const offset = (2 + worker) * ROW_INTS * 4;
  return { ints: new Int32Array(buffer, offset, 2), floats: new Float64Array(buffer, offset, 4) };
}

/** Waits for `ints[index]` to differ from `value`, and tells whether it does. */
function awaitChange(ints: Int32Array, index: number, value: number, sleepMs: number): boolean {
  for (const end = performance.now() + SPIN_MS; performance.now() < end; ) {
    if (Atomics.load(ints, index) !== value) return true;
  }
  return Atomics.wait(ints, index, value, sleepMs) !== "timed-out";
}

/** The lead's side: it works through each loop itself, and whoever is free joins in. */
export class LoopLead implements LoopSharer {
  readonly buffer: SharedArrayBuffer;
  readonly #ints: Int32Array;
  readonly #floats: Float64Array;
  readonly #helpers = new Map<number, ReturnType<typeof seatOf> & { port: MessagePort }>();
  readonly #ids = new Map<Program, number>();
  #lastId = 0;

  constructor(threads: number) {
    this.buffer = new SharedArrayBuffer((2 + threads) * ROW_INTS * 4);
    this.#ints = new Int32Array(this.buffer);
    this.#floats = new Float64Array(this.buffer);
  }

  get isInUse(): boolean {
    return this.#lastId > 0;
  }

  /** Takes on a helper, in place of any that had its number. */
  enrol(worker: number, port: MessagePort): void {
    this.#helpers.get(worker)?.port.close();
    this.#helpers.set(worker, { ...seatOf(this.buffer, worker), port });
    for (const [program, id] of this.#ids) port.postMessage({ id, program } satisfies ProgramMessage);
  }

  run(loop: Loop): number {
    const { count, call, args, host } = loop;
    const ints = this.#ints;
    const beganMs = performance.now();
    this.#open(loop);
    // A long call of the lead's own must not keep the helpers waiting for memory.
    host.onSpend = () => this.#attend(host);
    let sum = 0;
    try {
      for (let index = Atomics.add(ints, NEXT, 1); index < count; index = Atomics.add(ints, NEXT, 1)) {
        sum += call(index, 0, ...args) ?? 0;
        host.spend(0);
      }
      this.#close(() => host.spend(0));
    } catch (error) {
      Atomics.store(ints, STOPPED, BY_LEAD);
      this.#close(() => {});
      throw error;
    } finally {
      host.onSpend = undefined;
      Atomics.add(ints, BUSY, 1000 * (performance.now() - beganMs));
    }
    if (Atomics.load(ints, STOPPED) === BY_FAULT) {
      throw errorOf([...this.#helpers.values()].flatMap(({ port }) => takeMessages<Failure>(port))[0]);
    }
    host.spend(this.#attend(host));
    for (const { floats } of this.#helpers.values()) sum += floats[SUM];
    return sum;
  }

  forget(program: Program): void {
    const id = this.#ids.get(program);
    if (id === undefined) return;
    this.#ids.delete(program);
    this.#tell({ id });
  }

  /** Ends any loop, and wakes the helpers. */
  stop(): void {
    Atomics.store(this.#ints, STOPPED, BY_LEAD);
    this.#ring();
    for (const { port } of this.#helpers.values()) port.close();
  }

  #open({ program, kernel, count, args }: Loop): void {
    if (!this.#ids.has(program)) {
      this.#ids.set(program, ++this.#lastId);
      this.#tell({ id: this.#lastId, program });
    }
    const ints = this.#ints;
    ints[COUNT] = count;
    ints[PROGRAM] = this.#ids.get(program) as number;
    ints[KERNEL] = kernel;
    ints[ARITY] = args.length;
    ints[STOPPED] = ints[NEXT] = 0;
    this.#floats.subarray(ARGUMENTS, ARGUMENTS + ROW_FLOATS).set(args);
    for (const { floats } of this.#helpers.values()) floats[SUM] = 0;
    Atomics.store(ints, OPEN, 1);
    this.#ring();
  }

  #close(meanwhile: () => void): void {
    Atomics.store(this.#ints, OPEN, 0);
    for (const { ints } of this.#helpers.values()) {
      for (let state = Atomics.load(ints, STATE); state !== OUTSIDE; state = Atomics.load(ints, STATE)) {
        meanwhile();
        awaitChange(ints, STATE, state, 1);
      }
    }
  }

  /** Allocates for the helpers that ask, and gives the work that they have done since the last call. */
  #attend(host: Host): number {
    let spent = 0;
    for (const { ints, floats } of this.#helpers.values()) {
      if (ints[SPENT] !== 0) spent += Atomics.exchange(ints, SPENT, 0);
      if (Atomics.load(ints, STATE) !== RESIZING) continue;
      floats[POINTER] = host.resize(floats[POINTER], floats[BYTES]);
      Atomics.store(ints, STATE, INSIDE);
      Atomics.notify(ints, STATE);
    }
    return spent / SPENT_SCALE;
  }

  #ring(): void {
    Atomics.add(this.#ints, BELL, 1);
    Atomics.notify(this.#ints, BELL);
  }

  #tell(message: ProgramMessage): void {
    for (const { port } of this.#helpers.values()) port.postMessage(message);
  }
}

/** Unwinds a helper's kernel once the lead has given up the loop. */
class Stopped {}

/** A helper's side. */
export class LoopHelper {
  /** The calls that it has made. */
  calls = 0;
  readonly #worker: number;
  readonly #port: MessagePort;
  readonly #ints: Int32Array;
  readonly #floats: Float64Array;
  readonly #seat: ReturnType<typeof seatOf>;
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
      while (Atomics.load(ints, STATE) === RESIZING) {
        if (Atomics.load(this.#ints, STOPPED) === BY_LEAD) throw new Stopped();
        awaitChange(ints, STATE, RESIZING, 1);
      }
      return floats[POINTER];
    };
    return Object.values(instantiate<Record<string, Kernel>>(program, { spend, resize }));
  }

  #forget(id: number): void {
    const bytes = this.#programs.get(id)?.memory.buffer.byteLength ?? 0;
    this.#programs.delete(id);
    promptCollection(bytes);
  }
}
