import type { Crowd } from "./crowd.js";
import type { DistanceGuide, Guide } from "./guide.js";
import type { Range, Workspace } from "./workspace.js";

/** A single runner keeps up with the old plan if it costs at most this share more. Crowds get less leeway. */
const LEEWAY: Range = [0.3, 1.2];
/** How much faster than a square the costs grow, so that no runner is given up for lost. */
const STEEPNESS: Range = [0.01, 0.05];
/** A clumsy runner that ends one move from the goal counts as this much of a success. */
const NEAR_MISS = 0.01;
const LEAST_CHANCE = 1e-300;
/** The most moves of the old plan that one new move can replace. */
const LOOKAHEAD = 6;
/** How often the guide waits for a beam that has fallen behind. */
const WAIT_CHANCE = 0.4;
/** Above this, computing rows twice is cheaper than keeping them. */
const MOST_COSTS = 2 ** 24;
/** Which 32-bit half of a double holds its exponent. */
const HIGH_WORD = new Int32Array(Float64Array.of(1).buffer)[0] === 0 ? 1 : 0;

/**
 * Costs learned from a plan that works. Picture a clumsy runner, who follows that plan but now and then makes
 * a random move instead. Row `t` prices each cell by how unlikely such a runner is to reach the goal from
 * there with the moves from `t` on. A beam that follows the rows keeps the old plan's strategy, is free in
 * every detail, and saves a move whenever it is doing well enough to skip a row.
 *
 * Rows are computed from the last to the first and used from the first to the last. They come in blocks, of
 * which only one is kept, with the chances at the end of each block to compute it again from.
 */
export class PlanGuide implements Guide {
  costs: Float32Array;
  row = 0;
  readonly #workspace: Workspace;
  readonly #ending: DistanceGuide;
  readonly #crowd: Crowd;
  readonly #stride: number;
  /** Two rows of chances: those before even moves, then those before odd moves. */
  readonly #chances: Float64Array;
  readonly #chanceWords: Int32Array;
  #checkpoints = new Float64Array(0);
  #block = new Float32Array(0);
  /** What the old plan's own runners cost on each row of the block. */
  #pars = new Float64Array(0);
  #plan: Uint8Array = new Uint8Array(0);
  #blockRows = 0;
  #blockStart = 0;
  #position = 0;
  #clumsiness = 0;
  #leeway = 0;
  #steepness = 0;

  /** `ending` takes over where the old plan ends. */
  constructor(workspace: Workspace, crowd: Crowd, ending: DistanceGuide) {
    this.#workspace = workspace;
    this.#crowd = crowd;
    this.#ending = ending;
    this.costs = ending.costs;
    this.#stride = workspace.problem.size + 1;
    this.#chances = workspace.allocate(Float64Array, 2 * this.#stride);
    this.#chanceWords = new Int32Array(this.#chances.buffer);
  }

  get isSettled(): boolean {
    return this.#position >= this.#plan.length;
  }

  /** The work of learning from a plan of `length` moves, which is infinite if memory is short. */
  workFor(length: number): number {
    const rows = this.#rowsInBlock(length);
    const bytes = this.#stride * (4 * rows + 8 * Math.ceil(length / rows));
    return bytes > this.#workspace.allowance * 0.7 ? Infinity : (2 * length - rows) * this.#stride;
  }

  /** Learns from `plan`, with settings drawn at random. `distance` leads to where the runners should end. */
  *learn(plan: Uint8Array, distance: Int32Array, clumsiness: number): Generator<void> {
    const workspace = this.#workspace;
    const stride = this.#stride;
    const rows = this.#rowsInBlock(plan.length);
    const blocks = Math.ceil(plan.length / rows);
    this.#plan = plan;
    this.#blockRows = rows;
    this.#position = 0;
    this.#clumsiness = clumsiness;
    this.#leeway = workspace.within(LEEWAY);
    this.#steepness = workspace.within(STEEPNESS);
    this.#block = workspace.enlarge(this.#block, rows * stride);
    this.#pars = workspace.enlarge(this.#pars, rows);
    this.#checkpoints = workspace.enlarge(this.#checkpoints, blocks * stride);

    const last = this.#chancesAt(plan.length);
    const byDistance = missChances();
    for (let cell = 0; cell < stride - 1; cell++)
      last[cell] = byDistance[Math.min(distance[cell], byDistance.length - 1)];
    last[stride - 1] = 1;
    for (let position = plan.length; ; position--) {
      const block = Math.ceil(position / rows) - 1;
      if (position === plan.length || position % rows === 0)
        this.#checkpoints.set(this.#chancesAt(position), block * stride);
      if (block === 0) break;
      this.#stepBack(position - 1);
      if (workspace.spend(stride)) yield;
    }
    this.#crowd.restart();
    yield* this.#loadBlock(0);
  }

  *advance(cells: Int32Array, from: number, to: number): Generator<void> {
    if (this.isSettled) return;
    this.#position += this.#pace(cells, from, to);
    if (this.isSettled) {
      this.costs = this.#ending.costs;
      this.row = 0;
      return;
    }
    if (this.#position === this.#blockStart + this.#blockRows) yield* this.#loadBlock(this.#position);
    this.costs = this.#block;
    this.row = (this.#position - this.#blockStart) * this.#stride;
  }

  /** How many rows to go on by: past the last one on which the set keeps up with the old plan. */
  #pace(cells: Int32Array, from: number, to: number): number {
    const index = this.#position - this.#blockStart;
    const rows = Math.min(this.#blockRows, this.#plan.length - this.#blockStart);
    const tolerance = 1 + this.#leeway / Math.sqrt(to - from);
    for (let ahead = Math.min(LOOKAHEAD, rows - 1 - index); ahead >= 0; ahead--) {
      const par = this.#pars[index + ahead];
      if (this.#costOf(cells, from, to, index + ahead) <= tolerance * par) return ahead + 1;
    }
    return this.#position > 0 && this.#workspace.random() < WAIT_CHANCE ? 0 : 1;
  }

  #rowsInBlock(length: number): number {
    const affordable = Math.min(MOST_COSTS, this.#workspace.allowance / 16) / this.#stride;
    return Math.min(length, Math.ceil(Math.max(affordable, Math.sqrt(2 * length))));
  }

  *#loadBlock(start: number): Generator<void> {
    const stride = this.#stride;
    const crowd = this.#crowd;
    const end = Math.min(start + this.#blockRows, this.#plan.length);
    const checkpoint = (start / this.#blockRows) * stride;
    this.#blockStart = start;
    this.#chancesAt(end).set(this.#checkpoints.subarray(checkpoint, checkpoint + stride));
    for (let position = end - 1; position >= start; position--) {
      this.#stepBack(position);
      this.#price(position);
      if (this.#workspace.spend(stride)) yield;
    }
    for (let position = start; position < end; position++) {
      this.#pars[position - start] = this.#costOf(crowd.cells, 0, crowd.count, position - start);
      crowd.step(this.#plan[position]);
      if (this.#workspace.spend(crowd.count)) yield;
    }
  }

  #chancesAt(position: number): Float64Array {
    const first = (position & 1) * this.#stride;
    return this.#chances.subarray(first, first + this.#stride);
  }

  /** Computes the chances before move `position` from those after it. */
  #stepBack(position: number): void {
    const { next } = this.#workspace.problem;
    const stride = this.#stride;
    const before = this.#chancesAt(position);
    const after = this.#chancesAt(position + 1);
    const move = this.#plan[position];
    const slip = this.#clumsiness / 4;
    const follow = 1 - 3 * slip;
    for (let cell = 0; cell < stride; cell++) {
      const edge = (cell << 2) | move;
      const astray = after[next[edge ^ 1]] + after[next[edge ^ 2]] + after[next[edge ^ 3]];
      before[cell] = follow * after[next[edge]] + slip * astray;
    }
  }

  /** Turns chances into costs that grow faster than the square of their logarithm. */
  #price(position: number): void {
    const size = this.#stride - 1;
    const words = this.#chanceWords.subarray(2 * (position & 1) * this.#stride + HIGH_WORD);
    const costs = this.#block.subarray((position - this.#blockStart) * this.#stride);
    const { jitter } = this.#ending;
    const steepness = this.#steepness;
    for (let cell = 0; cell < size; cell++) {
      // The bits of a double, read as a whole number, are close to a scaled logarithm of it.
      const surprise = (0x3ff18000 - words[cell << 1]) * (Math.LN2 / 2 ** 20);
      const growth = 1 + steepness * surprise;
      const squared = growth * growth;
      const root = surprise * squared * squared;
      costs[cell] = root * root * jitter[cell];
    }
  }

  #costOf(cells: Int32Array, from: number, to: number, index: number): number {
    const block = this.#block;
    const row = index * this.#stride;
    let cost = 0;
    for (let i = from; i < to; i++) cost += block[row + cells[i]];
    return cost;
  }
}

/** What a runner's end counts for, by its distance from the goal. The last entry serves all beyond it. */
function missChances(): number[] {
  const chances = [];
  for (let chance = 1; chance > LEAST_CHANCE; chance *= NEAR_MISS) chances.push(chance);
  return chances;
}
