import { type Random, seededRandom } from "../../run/random.js";
import type { Budget } from "../../run/run.js";
import type { BlindProblem } from "../problem.js";

type Numbers = Uint8Array | Int32Array | Float32Array | Float64Array;
type NumbersType<List> = { new (length: number): List; readonly BYTES_PER_ELEMENT: number };
/** The shortest plan known from any lane. */
export interface PlanBoard {
  best(): Uint8Array | undefined;
  /** Takes only plans that work and are shorter than `best()`. */
  offer(plan: Uint8Array): void;
}

export type Range = readonly [low: number, high: number];

/** A unit of work is about one runner making one move. */
const WORK_BETWEEN_PAUSES = 400_000;
/** The share of free memory that shortening a plan may take. The rest is left to the exact searches. */
const MEMORY_SHARE = 1 / 3;

/** What the parts of the planner share: the problem, the board, chance, and the accounts of work and memory. */
export class Workspace {
  readonly problem: BlindProblem;
  readonly board: PlanBoard;
  readonly random: Random;
  /** The bytes that the beams and the guide may take together. */
  readonly allowance: number;
  work = 0;
  readonly #budget: Budget;
  readonly #startSeconds: number;
  #nextPause = WORK_BETWEEN_PAUSES;
  #claimed = 0;

  constructor(problem: BlindProblem, board: PlanBoard, budget: Budget) {
    this.problem = problem;
    this.board = board;
    this.random = seededRandom(budget.lane);
    this.allowance = budget.memoryLeft * MEMORY_SHARE;
    this.#budget = budget;
    this.#startSeconds = budget.seconds;
  }

  /** The work that fits before the time limit, at the rate so far. */
  get workLeft(): number {
    const { seconds, secondsLeft } = this.#budget;
    return ((this.work + 1) * secondsLeft) / (seconds - this.#startSeconds + 1e-6);
  }

  /** Records work, and tells whether it is time to yield. */
  spend(work: number): boolean {
    this.work += work;
    if (this.work < this.#nextPause) return false;
    this.#nextPause = this.work + WORK_BETWEEN_PAUSES;
    return true;
  }

  /** Calls `action` on stretches of the numbers below `count`, each of which takes about `workEach`. */
  *inBatches(count: number, workEach: number, action: (from: number, to: number) => void): Generator<void> {
    const batch = Math.ceil(WORK_BETWEEN_PAUSES / 4 / workEach);
    for (let from = 0; from < count; from += batch) {
      const to = Math.min(count, from + batch);
      action(from, to);
      if (this.spend((to - from) * workEach)) yield;
    }
  }

  /** A random number in a range. */
  within([low, high]: Range): number {
    return low + (high - low) * this.random();
  }

  allocate<List extends Numbers>(Type: NumbersType<List>, length: number): List {
    const bytes = length * Type.BYTES_PER_ELEMENT;
    this.#budget.claim(bytes);
    this.#claimed += bytes;
    return new Type(length);
  }

  /**
   * `list` if it has room for `length` numbers, or else a copy at least twice as long. The old list stays
   * claimed, because it stays in memory until the next collection.
   */
  enlarge<List extends Numbers>(list: List, length: number): List {
    if (length <= list.length) return list;
    const larger = this.allocate(list.constructor as NumbersType<List>, Math.max(length, 2 * list.length));
    larger.set(list);
    return larger;
  }

  releaseAll(): void {
    this.#budget.release(this.#claimed);
  }
}
