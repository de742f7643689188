import { Chances } from "./chances.js";
import type { Crowd } from "./crowd.js";
import type { DistanceGuide, Guide } from "./guide.js";
import type { Range, Workspace } from "./workspace.js";

/** A single runner keeps up with the old plan if it costs at most this share more. Crowds get less leeway. */
const LEEWAY: Range = [0.3, 1.2];
/** How much faster than a square the costs grow, so that no runner is given up for lost. */
const STEEPNESS: Range = [0.01, 0.05];
/** The most moves of the old plan that one new move can replace. */
const LOOKAHEAD = 6;
/** How often the guide waits for a beam that has fallen behind. */
const WAIT_CHANCE = 0.4;
/** Above this, computing rows twice is cheaper than keeping them. */
const MOST_COSTS = 2 ** 24;
/** The share of the allowance for rows and checkpoints. The beams have the rest. */
const MEMORY_SHARE = 0.7;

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
  readonly #chances: Chances;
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
    this.#chances = new Chances(workspace);
  }

  get isSettled(): boolean {
    return this.#position >= this.#plan.length;
  }

  /** Learns from `plan`, with settings drawn at random. `distance` leads to where the runners should end. */
  *learn(plan: Uint8Array, distance: Int32Array, clumsiness: number): Generator<void> {
    const workspace = this.#workspace;
    const stride = this.#stride;
    const rows = rowsInBlock(workspace, plan.length);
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

    const chances = this.#chances;
    chances.reset(distance);
    for (let block = blocks - 1, position = plan.length; block >= 0; block--) {
      for (; position > (block + 1) * rows; position--) {
        chances.prepend(plan[position - 1], clumsiness);
        if (workspace.spend(stride)) yield;
      }
      this.#checkpoints.set(chances.values, block * stride);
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

  *#loadBlock(start: number): Generator<void> {
    const stride = this.#stride;
    const crowd = this.#crowd;
    const end = Math.min(start + this.#blockRows, this.#plan.length);
    const checkpoint = (start / this.#blockRows) * stride;
    this.#blockStart = start;
    this.#chances.values.set(this.#checkpoints.subarray(checkpoint, checkpoint + stride));
    for (let position = end - 1; position >= start; position--) {
      const row = this.#block.subarray((position - start) * stride);
      this.#chances.prepend(this.#plan[position], this.#clumsiness);
      this.#chances.writeCosts(row, this.#steepness, this.#ending.jitter);
      if (this.#workspace.spend(stride)) yield;
    }
    for (let position = start; position < end; position++) {
      this.#pars[position - start] = this.#costOf(crowd.cells, 0, crowd.count, position - start);
      crowd.step(this.#plan[position]);
      if (this.#workspace.spend(crowd.count)) yield;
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

/** The work of learning from a plan of `length` moves, which is infinite if memory is short. */
export function workToLearn(workspace: Workspace, length: number): number {
  const stride = workspace.problem.size + 1;
  const rows = rowsInBlock(workspace, length);
  const bytes = stride * (4 * rows + 8 * Math.ceil(length / rows));
  return bytes > MEMORY_SHARE * workspace.allowance ? Infinity : (2 * length - rows) * stride;
}

/** All the rows if they are few, and never fewer than the number that takes the least memory. */
function rowsInBlock({ allowance, problem }: Workspace, length: number): number {
  const affordable = Math.min(MOST_COSTS, allowance / 16) / (problem.size + 1);
  return Math.min(length, Math.ceil(Math.max(affordable, Math.sqrt(2 * length))));
}
