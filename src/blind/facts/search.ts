import { type Budget, OutOfMemory } from "../../run/run.js";
import { type BlindProblem, endOf, meetsGoal, PLAIN_WITNESS } from "../problem.js";
import type { ProofBoard } from "../proof.js";
import { FactLearner } from "./learner.js";
import { FactStore } from "./store.js";

const MAX_SAMPLE = 1024;
const WORK_PER_TURN = 100_000;

/** Runs the learned-facts search to its end. It cannot show that no plan exists. */
export function* searchFacts(problem: BlindProblem, board: ProofBoard, budget: Budget): Generator<void> {
  const search = new FactSearch(problem, board, budget);
  for (search.advance(WORK_PER_TURN); !search.plan; search.advance(WORK_PER_TURN)) {
    board.raiseBound(search.lowerBound);
    yield;
  }
  board.prove(search.plan);
}

/**
 * Depth-first search that learns a fact from each failure. It plans for a sample of the starts, and adds
 * a start whenever the plan leaves one behind. `lowerBound` is always a bound for the sample alone, so a
 * plan of that length has no idle move, and the first one found is the first in dictionary order.
 */
class FactSearch {
  lowerBound = 0;
  /** The answer, once it is proven. */
  plan: Uint8Array | undefined;
  readonly #problem: BlindProblem;
  readonly #board: ProofBoard;
  readonly #budget: Budget;
  readonly #store: FactStore;
  readonly #learner: FactLearner;
  readonly #seenAt: Int32Array;
  #stamp = 0;
  /** The set at depth d is `cells[d * sampleSize ..]`, `counts[d]` long, and `moves[d]` is being tried on it. */
  #cells = new Int32Array(0);
  #counts = new Int32Array(0);
  #moves = new Int8Array(0);
  #sampleSize = 0;
  #depth = -1;
  /** A plan that works for the sample, and how many starts it has passed. */
  #candidate: Uint8Array | undefined;
  #tried = 0;

  constructor(problem: BlindProblem, board: ProofBoard, budget: Budget) {
    const maxFactSize = Math.max(Math.min(problem.starts.length, MAX_SAMPLE), PLAIN_WITNESS);
    this.#problem = problem;
    this.#board = board;
    this.#budget = budget;
    this.#store = new FactStore(problem, budget, maxFactSize);
    this.#learner = new FactLearner(problem, this.#store, maxFactSize);
    budget.claim(4 * problem.size);
    this.#seenAt = new Int32Array(problem.size + 1);
  }

  /** Searches until about `work` more trie edges have been looked at, or the plan is found. */
  advance(work: number): void {
    const store = this.#store;
    const limit = store.work + work;
    while (store.work < limit && !this.plan) {
      if (this.#candidate) this.#tryOnOtherStarts(this.#candidate);
      else if (this.#depth < 0) this.#restart();
      else this.#descend(limit);
    }
    this.#budget.count("facts", this.#learner.learned);
    this.#learner.learned = 0;
  }

  #restart(): void {
    const size = this.#sampleSize;
    if (meetsGoal(this.#problem, this.#cells, size)) this.#candidate = new Uint8Array(0);
    else {
      const bound = this.#store.find(this.#cells, 0, size, this.lowerBound);
      if (bound > 0) this.lowerBound = bound;
      else {
        this.#reserve();
        this.#counts[0] = size;
        this.#moves[0] = -1;
        this.#depth = 0;
      }
    }
  }

  #descend(workLimit: number): void {
    const problem = this.#problem;
    const store = this.#store;
    const cells = this.#cells;
    const counts = this.#counts;
    const moves = this.#moves;
    const stride = this.#sampleSize;
    let depth = this.#depth;
    while (depth >= 0 && store.work < workLimit) {
      const from = depth * stride;
      const movesLeft = this.lowerBound - depth;
      const move = ++moves[depth];
      if (move === 4) {
        this.#learner.learn(cells, from, from + counts[depth--], movesLeft);
        continue;
      }
      const image = from + stride;
      const count = this.#move(from, from + counts[depth], move, image);
      if (count < 0) continue;
      if (meetsGoal(problem, cells, count, image)) {
        this.#depth = -1;
        this.#candidate = new Uint8Array(moves.subarray(0, depth + 1));
        return;
      }
      if (store.find(cells, image, image + count, movesLeft - 1) > 0) continue;
      counts[++depth] = count;
      moves[depth] = -1;
    }
    this.#depth = depth;
  }

  /** Writes the set's image at `image`. Returns its size, or -1 if the move changes nothing. */
  #move(from: number, to: number, move: number, image: number): number {
    const { next, size } = this.#problem;
    const cells = this.#cells;
    const seenAt = this.#seenAt;
    if (this.#stamp === 2 ** 30) this.#stamp = seenAt.fill(0)[0];
    const stamp = ++this.#stamp;
    seenAt[size] = stamp;
    let end = image;
    let changed = 0;
    for (let i = from; i < to; i++) {
      const cell = next[4 * cells[i] + move];
      changed |= cell ^ cells[i];
      if (seenAt[cell] !== stamp) cells[end++] = cell;
      seenAt[cell] = stamp;
    }
    return changed === 0 ? -1 : end - image;
  }

  /**
   * Replays the sample's plan on the starts not yet tried. Accepts it if it works for all, and otherwise
   * adds to the sample the start that it leaves farthest from the goal, among those that there is time for.
   */
  #tryOnOtherStarts(candidate: Uint8Array): void {
    const { next, starts, distance, kind } = this.#problem;
    const { length } = candidate;
    if (this.#isKnownToWork(candidate)) this.#tried = starts.length;
    const meetingCell = kind === "meet" && this.#sampleSize > 0 ? endOf(next, this.#cells[0], candidate) : -1;
    const end = Math.min(starts.length, this.#tried + Math.ceil(WORK_PER_TURN / (length + 1)));
    let worstStart = -1;
    let worstDistance = 0;
    for (let i = this.#tried; i < end; i++) {
      const cell = endOf(next, starts[i], candidate);
      const left = kind === "meet" ? Number(cell !== meetingCell) : distance[cell];
      if (left > worstDistance) {
        worstDistance = left;
        worstStart = starts[i];
      }
    }
    this.#store.work += (end - this.#tried) * (length + 1);
    this.#tried = end;
    if (worstStart >= 0) {
      if (this.#sampleSize++ === MAX_SAMPLE) throw new OutOfMemory();
      this.#reserve();
      this.#cells[this.#sampleSize - 1] = worstStart;
      this.#candidate = undefined;
      this.#tried = 0;
    } else if (end === starts.length) this.plan = candidate;
  }

  /** Replaying a long plan on every start of a long corridor would take quadratic time. */
  #isKnownToWork(candidate: Uint8Array): boolean {
    const best = this.#board.best();
    return best?.length === candidate.length && best.every((move, i) => move === candidate[i]);
  }

  /** Makes room for the sample at every depth. */
  #reserve(): void {
    const depths = this.lowerBound + 1;
    if (depths > this.#counts.length) {
      this.#budget.claim(10 * depths);
      this.#counts = new Int32Array(2 * depths + 30);
      this.#moves = new Int8Array(2 * depths + 30);
    }
    const length = depths * this.#sampleSize;
    if (length > this.#cells.length) {
      this.#budget.claim(8 * length);
      const grown = new Int32Array(2 * length + 256);
      grown.set(this.#cells.subarray(0, this.#sampleSize));
      this.#cells = grown;
    }
  }
}
