import { ints } from "../arrays.js";
import type { Network } from "./network.js";

const SWEPT = 255;
/** A sweep has about `STATES_SCALE * exp(weight)` states. These figures are fitted to generated mazes. */
const STATES_SCALE = 0.3;
const SLOT_WEIGHT = 0.85;
/** A junction with two edges behind it and two ahead can be full as well as blank or an end. */
const CROSSING_WEIGHT = 1.05;
/** How fast the cost of past steps fades from `recentCost`. */
const FADING = 0.9;

interface Trail {
  readonly junction: number;
  readonly earlier: Trail | undefined;
}

/** An order in the making: what it has swept, its frontier, and what that is estimated to cost. */
export class Front {
  frontier: number[] = [];
  weight = 0;
  /** The most junctions that the frontier has had. */
  width = 0;
  cost = 0;
  recentCost = 0;
  /** The same for the same set of swept junctions. */
  hash = 0;
  /** What `probe` found: the junctions that would join the frontier. */
  newcomers = 0;
  readonly #network: Network;
  /** For each junction, its edges to swept ones, or `SWEPT`. */
  readonly #behind: Uint8Array;
  #trail: Trail | undefined;

  constructor(network: Network) {
    this.#network = network;
    this.#behind = new Uint8Array(network.size);
  }

  copyFrom(other: Front): void {
    this.#behind.set(other.#behind);
    this.#trail = other.#trail;
    this.frontier = other.frontier.slice();
    this.weight = other.weight;
    this.width = other.width;
    this.cost = other.cost;
    this.recentCost = other.recentCost;
    this.hash = other.hash;
  }

  /** The weight of the frontier if `junction` were swept next. */
  probe(junction: number): number {
    const { firstExit, leadsTo } = this.#network;
    const behind = this.#behind;
    let weight = this.weight - this.#weightOf(junction, behind[junction]);
    this.newcomers = 0;
    for (let exit = firstExit[junction]; exit < firstExit[junction + 1]; exit++) {
      const other = leadsTo[exit];
      if (behind[other] === SWEPT) continue;
      if (behind[other] === 0) this.newcomers++;
      weight += this.#weightOf(other, behind[other] + 1) - this.#weightOf(other, behind[other]++);
    }
    for (let exit = firstExit[junction]; exit < firstExit[junction + 1]; exit++) {
      if (behind[leadsTo[exit]] !== SWEPT) behind[leadsTo[exit]]--;
    }
    return weight;
  }

  sweep(junction: number): void {
    const { firstExit, leadsTo } = this.#network;
    const [behind, frontier] = [this.#behind, this.frontier];
    this.weight = this.probe(junction);
    if (behind[junction] !== 0) {
      for (let i = frontier.indexOf(junction) + 1; i < frontier.length; i++) frontier[i - 1] = frontier[i];
      frontier.pop();
    }
    let ahead = 0;
    for (let exit = firstExit[junction]; exit < firstExit[junction + 1]; exit++) {
      if (behind[leadsTo[exit]] === SWEPT) continue;
      ahead++;
      if (behind[leadsTo[exit]]++ === 0) frontier.push(leadsTo[exit]);
    }
    behind[junction] = SWEPT;
    // A junction that leaves no choice joins the step before it.
    const states = ahead > 1 ? 1 + STATES_SCALE * Math.exp(this.weight) : 0;
    this.cost += states;
    this.recentCost = this.recentCost * FADING + states;
    this.width = Math.max(this.width, frontier.length);
    this.hash = hashWith(this.hash, junction);
    this.#trail = { junction, earlier: this.#trail };
  }

  /** The order, once every junction is swept. */
  junctions(): Int32Array {
    const junctions = ints(this.#network.size);
    for (let trail = this.#trail, i = junctions.length; trail; trail = trail.earlier) {
      junctions[--i] = trail.junction;
    }
    return junctions;
  }

  #weightOf(junction: number, behind: number): number {
    if (behind < 2) return behind * SLOT_WEIGHT;
    const { firstExit } = this.#network;
    return firstExit[junction + 1] - firstExit[junction] - behind < 2 ? SLOT_WEIGHT : CROSSING_WEIGHT;
  }
}

export function hashWith(hash: number, junction: number): number {
  const mixed = Math.imul(junction + 1, 0x9e3779b1);
  return hash ^ (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2);
}
