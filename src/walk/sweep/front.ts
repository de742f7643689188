import { ints } from "../../run/arrays.js";
import { NONE } from "../graph.js";
import type { Network } from "./network.js";

export interface SweepOrder {
  readonly network: Network;
  readonly junctions: Int32Array;
  /** The most junctions on the frontier at once. */
  readonly width: number;
  /** An estimate of the states, summed over all steps. Infinite if the maze is too wide to be swept at all. */
  readonly cost: number;
  /** The share of `cost` for each place in `junctions`. */
  readonly costs: readonly number[];
}

/** How many plain states one state is worth, once this share of the junctions is swept. */
export type StateCost = (share: number) => number;

export const plainCost: StateCost = () => 1;

const SWEPT = 255;
/** A layer has about `STATES_SCALE * exp(weight / 100)` states. These figures are fitted to generated mazes. */
const STATES_SCALE = 0.2;
const SLOT_WEIGHT = 88;
/** A junction with two edges behind it and two ahead can be full as well as blank or an end. */
const CROSSING_WEIGHT = 130;

interface Trail {
  readonly junction: number;
  readonly cost: number;
  readonly earlier: Trail | undefined;
}

/** An order in the making: what it has swept, its frontier, and what that is estimated to cost. */
export class Front {
  frontier: number[] = [];
  weight = 0;
  /** The most junctions that the frontier has had. */
  width = 0;
  cost = 0;
  /** The same for the same set of swept junctions. */
  hash = 0;
  #swept = 0;
  readonly #network: Network;
  readonly #stateCost: StateCost;
  /** For each junction, its edges to swept ones, or `SWEPT`. */
  readonly #behind: Uint8Array;
  #trail: Trail | undefined;

  constructor(network: Network, stateCost: StateCost = plainCost) {
    this.#network = network;
    this.#stateCost = stateCost;
    this.#behind = new Uint8Array(network.size);
  }

  copyFrom(other: Front): void {
    this.#behind.set(other.#behind);
    this.#trail = other.#trail;
    this.frontier = other.frontier.slice();
    this.weight = other.weight;
    this.width = other.width;
    this.cost = other.cost;
    this.hash = other.hash;
    this.#swept = other.#swept;
  }

  /**
   * The place in `frontier` of a junction that is best swept at once, as it leaves no choice or adds no weight.
   * Where there is none, returns `NONE` and leaves the weight after each junction in `weights`.
   */
  freePlace(weights: Int32Array): number {
    const { frontier } = this;
    for (let place = frontier.length - 1; place >= 0; place--) {
      const junction = frontier[place];
      if (this.#ahead(junction, this.#behind[junction]) > 1) continue;
      weights[place] = this.#probe(junction);
      return place;
    }
    for (let place = 0; place < frontier.length; place++) {
      weights[place] = this.#probe(frontier[place]);
      if (weights[place] <= this.weight) return place;
    }
    return NONE;
  }

  /** The weight of the frontier if `junction` were swept next. */
  #probe(junction: number): number {
    const { firstExit, leadsTo } = this.#network;
    const behind = this.#behind;
    let weight = this.weight - this.#weightOf(junction, behind[junction]);
    for (let exit = firstExit[junction]; exit < firstExit[junction + 1]; exit++) {
      const other = leadsTo[exit];
      if (behind[other] === SWEPT) continue;
      // Counted in place and then undone, as two corridors may lead to one junction.
      weight += this.#weightOf(other, behind[other] + 1) - this.#weightOf(other, behind[other]);
      behind[other]++;
    }
    for (let exit = firstExit[junction]; exit < firstExit[junction + 1]; exit++) {
      if (behind[leadsTo[exit]] !== SWEPT) behind[leadsTo[exit]]--;
    }
    return weight;
  }

  sweep(junction: number): void {
    const { firstExit, leadsTo } = this.#network;
    const [behind, frontier] = [this.#behind, this.frontier];
    const cost = this.#costOf(junction);
    this.#swept++;
    this.weight = this.#probe(junction);
    if (behind[junction] !== 0) {
      for (let i = frontier.indexOf(junction) + 1; i < frontier.length; i++) frontier[i - 1] = frontier[i];
      frontier.pop();
    }
    for (let exit = firstExit[junction]; exit < firstExit[junction + 1]; exit++) {
      if (behind[leadsTo[exit]] === SWEPT) continue;
      if (behind[leadsTo[exit]]++ === 0) frontier.push(leadsTo[exit]);
    }
    behind[junction] = SWEPT;
    this.cost += cost;
    this.width = Math.max(this.width, frontier.length);
    this.hash = hashWith(this.hash, junction);
    this.#trail = { junction, cost, earlier: this.#trail };
  }

  /** The order, once every junction is swept. */
  finish(): SweepOrder {
    const network = this.#network;
    const junctions = ints(network.size);
    const costs: number[] = [];
    for (let trail = this.#trail; trail; trail = trail.earlier) {
      costs.push(trail.cost);
      junctions[network.size - costs.length] = trail.junction;
    }
    return { network, junctions, width: this.width, cost: this.cost, costs: costs.reverse() };
  }

  /** A junction that leaves no choice costs nothing, as it joins the step before it. */
  #costOf(junction: number): number {
    const choices = this.#ahead(junction, this.#behind[junction]) - 1;
    if (choices <= 0) return 0;
    const states = 1 + STATES_SCALE * Math.exp(this.weight / 100);
    return choices * states * this.#stateCost(this.#swept / this.#network.size);
  }

  #weightOf(junction: number, behind: number): number {
    if (behind < 2) return behind * SLOT_WEIGHT;
    return this.#ahead(junction, behind) < 2 ? SLOT_WEIGHT : CROSSING_WEIGHT;
  }

  #ahead(junction: number, behind: number): number {
    const { firstExit } = this.#network;
    return firstExit[junction + 1] - firstExit[junction] - behind;
  }
}

export function hashWith(hash: number, junction: number): number {
  const mixed = Math.imul(junction + 1, 0x9e3779b1);
  return hash ^ (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2);
}
