import { type Kernels, replayKernels } from "../../../kernels/replay.built.js";
import { Heap } from "../../../run/heap.js";
import type { Turns } from "../../../run/scheduler.js";
import type { Workspace } from "../workspace.js";

export const LONGEST_STRETCH = 65_536;
/** The kernel takes runners this many at a time. */
const ABREAST = 8;
/** What a move costs a runner here, in steps. */
const MOVE_STEPS = 0.2;
/** Fetching a runner's part of the table costs about this many moves. */
const RUNNER_OVERHEAD = 50;
/** A thread takes this many moves of a runner at a time. */
const MOVES_PER_BATCH = 2 ** 18;
const BATCHES_PER_TURN = 64;

/** Moves runners through long stretches of a plan, without merging them, on all threads. */
export class Stretches {
  readonly #workspace: Workspace;
  readonly #heap: Heap<Kernels>;
  readonly #table: number;
  readonly #moves: number;
  readonly #states: number;

  constructor(workspace: Workspace, mostRunners: number) {
    const { next } = workspace.automaton;
    const heap = new Heap(replayKernels, workspace.arena);
    this.#workspace = workspace;
    this.#heap = heap;
    this.#table = heap.copyOf(next);
    this.#moves = heap.allocate(LONGEST_STRETCH);
    this.#states = heap.allocate(4 * (mostRunners + ABREAST));
    heap.kernels.link(this.#table, next.length);
  }

  /** Moves the runners in place. There are at most `LONGEST_STRETCH` moves. */
  *walk(runners: Int32Array, moves: Uint8Array): Turns {
    const heap = this.#heap;
    const groups = Math.ceil(runners.length / ABREAST);
    const states = heap.view(Int32Array, this.#states, ABREAST * groups).fill(0, runners.length);
    states.set(runners);
    heap.view(Uint8Array, this.#moves, moves.length).set(moves);
    const batchBytes =
      4 * ABREAST * Math.ceil(MOVES_PER_BATCH / (ABREAST * (moves.length + RUNNER_OVERHEAD)));
    const end = this.#states + states.byteLength;
    for (let first = this.#states; first < end; first += BATCHES_PER_TURN * batchBytes) {
      const bytes = Math.min(BATCHES_PER_TURN * batchBytes, end - first);
      const batches = Math.ceil(bytes / batchBytes);
      heap.parallel(batches, "walkBatch", this.#table, first, end, batchBytes, this.#moves, moves.length);
      if (this.#workspace.spend(MOVE_STEPS * (bytes / 4) * (moves.length + RUNNER_OVERHEAD))) yield;
    }
    runners.set(states.subarray(0, runners.length));
  }
}
