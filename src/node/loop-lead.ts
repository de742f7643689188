import type { MessagePort } from "node:worker_threads";
import type { Host, Loop, LoopSharer, Program } from "../run/kernels.js";
import { isOutOfMemory } from "../run/run.js";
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
  ROW_FLOATS,
  ROW_INTS,
  type Seat,
  SPENT,
  SPENT_SCALE,
  STATE,
  STOPPED,
  SUM,
  seatOf,
} from "./loop-board.js";
import { errorOf, type Failure, takeMessages } from "./messages.js";

/** The lead's side of parallel loops: it works through each loop itself, and whoever is free joins in. */
export class LoopLead implements LoopSharer {
  readonly buffer: SharedArrayBuffer;
  /** The time spent in loops. */
  busyMs = 0;
  readonly #ints: Int32Array;
  readonly #floats: Float64Array;
  readonly #helpers = new Map<number, Seat & { port: MessagePort }>();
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
      this.#close(host);
    } catch (error) {
      Atomics.store(ints, STOPPED, BY_LEAD);
      host.onSpend = undefined;
      // Any other error ends the job, which need not wait for a helper that may be dead.
      if (isOutOfMemory(error)) this.#close(host);
      throw error;
    } finally {
      host.onSpend = undefined;
      this.busyMs += performance.now() - beganMs;
      Atomics.store(ints, BUSY, 1000 * this.busyMs);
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

  /** Waits for the helpers to leave. It polls, as one that has died never does. */
  #close(host: Host): void {
    Atomics.store(this.#ints, OPEN, 0);
    for (const { ints } of this.#helpers.values()) {
      for (let state = Atomics.load(ints, STATE); state !== OUTSIDE; state = Atomics.load(ints, STATE)) {
        host.spend(0);
        awaitChange(ints, STATE, state, 1);
      }
    }
  }

  /**
   * Allocates for the helpers that ask, and gives the work that they have done since the last call. It throws a
   * helper's fault, as the lead's own call may be waiting for that helper.
   */
  #attend(host: Host): number {
    if (Atomics.load(this.#ints, STOPPED) === BY_FAULT) {
      throw errorOf([...this.#helpers.values()].flatMap(({ port }) => takeMessages<Failure>(port))[0]);
    }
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
