import type { Automaton } from "../../../model/automaton.js";
import { Growing } from "../../../run/arena.js";
import type { Turns } from "../../../run/scheduler.js";
import type { Belief } from "../belief/belief.js";
import type { Range, Workspace } from "../workspace.js";
import { Chances } from "./chances.js";
import type { DistanceGuide, Guide } from "./guide.js";

/** A single runner keeps up with the old plan if it costs at most this share more. Larger sets get less leeway. */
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
 * a random move instead. Row `t` prices each state by how unlikely such a runner is to reach the goal from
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
  readonly #belief: Belief;
  readonly #stride: number;
  readonly #chances: Chances;
  readonly #checkpoints: Growing<Float64Array>;
  readonly #block: Growing<Float32Array>;
  /** What the old plan's own runners cost on each row of the block. */
  readonly #pars: Growing<Float64Array>;
  #plan: Uint8Array = new Uint8Array(0);
  #blockRows = 0;
  #blockStart = 0;
  #position = 0;
  #clumsiness = 0;
  #leeway = 0;
  #steepness = 0;

  /** `ending` takes over where the old plan ends. */
  constructor(workspace: Workspace, belief: Belief, ending: DistanceGuide) {
    this.#workspace = workspace;
    this.#belief = belief;
    this.#ending = ending;
    this.costs = ending.costs;
    this.#stride = workspace.automaton.size + 2;
    this.#chances = new Chances(workspace);
    this.#checkpoints = workspace.arena.growingFloats();
    this.#block = new Growing(workspace.arena, (length) => new Float32Array(length));
    this.#pars = workspace.arena.growingFloats();
  }

  get isSettled(): boolean {
    return this.#position >= this.#plan.length;
  }

  /** Learns from `plan`, with settings drawn at random. `distance` leads to where the runners should end. */
  *learn(plan: Uint8Array, distance: Int32Array, clumsiness: number, allowance: number): Turns {
    const workspace = this.#workspace;
    const stride = this.#stride;
    const rows = rowsInBlock(stride, allowance, plan.length);
    const blocks = Math.ceil(plan.length / rows);
    this.#plan = plan;
    this.#blockRows = rows;
    this.#position = 0;
    this.#clumsiness = clumsiness;
    this.#leeway = workspace.within(LEEWAY);
    this.#steepness = workspace.within(STEEPNESS);
    this.#block.reserve(rows * stride);
    this.#pars.reserve(rows);
    this.#checkpoints.reserve(blocks * stride);

    const chances = this.#chances;
    chances.reset(distance);
    for (let block = blocks - 1, position = plan.length; block >= 0; block--) {
      for (; position > (block + 1) * rows; position--) {
        chances.prepend(plan[position - 1], clumsiness);
        if (workspace.spend(stride)) yield;
      }
      this.#checkpoints.items.set(chances.values, block * stride);
    }
    this.#belief.restart();
    yield* this.#loadBlock(0);
  }

  *advance(states: Int32Array, from: number, to: number): Turns {
    if (this.isSettled) return;
    this.#position += this.#pace(states, from, to);
    if (this.isSettled) {
      this.costs = this.#ending.costs;
      this.row = 0;
      return;
    }
    if (this.#position === this.#blockStart + this.#blockRows) yield* this.#loadBlock(this.#position);
    this.costs = this.#block.items;
    this.row = (this.#position - this.#blockStart) * this.#stride;
  }

  /** How many rows to go on by: past the last one on which the set keeps up with the old plan. */
  #pace(states: Int32Array, from: number, to: number): number {
    const index = this.#position - this.#blockStart;
    const rows = Math.min(this.#blockRows, this.#plan.length - this.#blockStart);
    const tolerance = 1 + this.#leeway / Math.sqrt(to - from);
    for (let ahead = Math.min(LOOKAHEAD, rows - 1 - index); ahead >= 0; ahead--) {
      const par = this.#pars.items[index + ahead];
      if (this.#costOf(states, from, to, index + ahead) <= tolerance * par) return ahead + 1;
    }
    return this.#position > 0 && this.#workspace.random() < WAIT_CHANCE ? 0 : 1;
  }

  *#loadBlock(start: number): Turns {
    const stride = this.#stride;
    const belief = this.#belief;
    const end = Math.min(start + this.#blockRows, this.#plan.length);
    const checkpoint = (start / this.#blockRows) * stride;
    this.#blockStart = start;
    this.#chances.values.set(this.#checkpoints.items.subarray(checkpoint, checkpoint + stride));
    for (let position = end - 1; position >= start; position--) {
      const row = this.#block.items.subarray((position - start) * stride);
      this.#chances.prepend(this.#plan[position], this.#clumsiness);
      this.#chances.writeCosts(row, this.#steepness, this.#ending.jitter);
      if (this.#workspace.spend(stride)) yield;
    }
    for (let position = start; position < end; position++) {
      this.#pars.items[position - start] = this.#costOf(belief.states, 0, belief.count, position - start);
      belief.step(this.#plan[position]);
      if (this.#workspace.spend(belief.count)) yield;
    }
  }

  #costOf(states: Int32Array, from: number, to: number, index: number): number {
    const block = this.#block.items;
    const row = index * this.#stride;
    let cost = 0;
    for (let i = from; i < to; i++) cost += block[row + states[i]];
    return cost;
  }
}

/** The steps of learning from a plan of `length` moves, which are infinite if memory is short. */
export function stepsToLearn({ size }: Automaton, allowance: number, length: number): number {
  const stride = size + 2;
  const rows = rowsInBlock(stride, allowance, length);
  const bytes = stride * (4 * rows + 8 * Math.ceil(length / rows));
  return bytes > MEMORY_SHARE * allowance ? Infinity : (2 * length - rows) * stride;
}

/** All the rows if they are few, and never fewer than the number that takes the least memory. */
function rowsInBlock(stride: number, allowance: number, length: number): number {
  const affordable = Math.min(MOST_COSTS, allowance / 16) / stride;
  return Math.min(length, Math.ceil(Math.max(affordable, Math.sqrt(2 * length))));
}
