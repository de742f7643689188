// Merging runners two at a time: Eppstein, "Reset sequences for monotonic automata" (1990).

import { EAST, SOUTH } from "../../../maze/grid.js";
import { endOf } from "../../../model/automaton.js";
import { Growing } from "../../../run/arena.js";
import { randomBelow } from "../../../run/random.js";
import type { Turns } from "../../../run/scheduler.js";
import { Belief } from "../belief/belief.js";
import type { Workspace } from "../workspace.js";
import { Escort } from "./escort.js";
import { Router } from "./router.js";

/** A maze whose routes go straight for this long is swept by pushing everybody into corners. */
const LONG_RUN = 32;
/** Where moves cannot be undone, a chase may never end. It is given up after this many rounds with no gain. */
const IDLE_ROUNDS = 2;
const CACHED_STATES = 2 ** 18;
const NEIGHBOURS = 64;

/** Makes plans by getting rid of one runner at a time, while the others drift along. */
export class Greedy {
  readonly belief: Belief;
  readonly #workspace: Workspace;
  readonly #router: Router;
  #escort: Escort | undefined;
  #neighbours: Belief | undefined;
  /** Those that are being planned for: all, or the neighbours. */
  #runners: Belief;
  readonly #moves: Growing<Uint8Array>;
  #length = 0;

  constructor(workspace: Workspace) {
    this.belief = new Belief(workspace);
    this.#runners = this.belief;
    this.#workspace = workspace;
    this.#router = new Router(workspace);
    this.#moves = new Growing(workspace.arena, (length) => new Uint8Array(length));
  }

  get escort(): Escort {
    this.#escort ??= new Escort(this.#workspace);
    return this.#escort;
  }

  /**
   * A plan that begins with `opening` and works. It never fails to escape where no runner can be lost, nor to
   * gather in one piece of floor where, besides, moves can be undone.
   */
  *complete(opening: Uint8Array): Turns<Uint8Array | undefined> {
    const { belief } = this;
    belief.restart();
    this.#length = 0;
    yield* this.#follow(opening);
    if (opening.length === 0 && !belief.isDone) yield* this.#sweep();
    while (!belief.isDone) {
      if (belief.isDead) return undefined;
      if (!(yield* this.#removeNeighbours()) && !(yield* this.#removeRunner())) return undefined;
    }
    return this.#moves.items.slice(0, this.#length);
  }

  *#follow(moves: Uint8Array): Turns {
    this.#moves.reserve(this.#length + moves.length, this.#length).set(moves, this.#length);
    this.#length += moves.length;
    yield* this.#runners.follow(moves);
  }

  /**
   * In a maze that the cache cannot hold, a few moves by many runners are slow. So this plans a long stretch for
   * the runners of one neighbourhood, and only then moves the others. Tells whether it made any moves.
   */
  *#removeNeighbours(): Turns<boolean> {
    const { size, properties } = this.#workspace.automaton;
    const { belief } = this;
    if (size < CACHED_STATES || belief.count < 4 * NEIGHBOURS || !properties.noDeadState) return false;
    const sample = [belief.states[0]];
    yield* this.#router.nearest(sample[0], (state) => belief.has(state) && sample.push(state) === NEIGHBOURS);
    if (sample.length < NEIGHBOURS) return false;
    this.#neighbours ??= new Belief(this.#workspace, sample);
    this.#neighbours.restart(sample);
    this.#runners = this.#neighbours;
    const start = this.#length;
    while (this.#runners.count > NEIGHBOURS / 4 && this.#length < start + belief.stretch) {
      if (this.#runners.isDone || !(yield* this.#removeRunner())) break;
    }
    this.#runners = belief;
    yield* belief.follow(this.#moves.items.subarray(start, this.#length));
    return this.#length > start;
  }

  /** On open floor, where runners seldom meet by chance, pushes them into opposite corners while many merge. */
  *#sweep(): Turns {
    const { kind, size, geometry, properties } = this.#workspace.automaton;
    const { belief } = this;
    const isCrowded = (): boolean => belief.count > 4 * Math.sqrt(size);
    if (geometry.shapes.length > 1 || !properties.noDeadState || !isCrowded()) return;
    const router = this.#router;
    const [walker] = belief.states;
    const route =
      kind === "meet" ? router.routeTo(yield* router.farthest(walker)) : router.routeToGoal(walker);
    if (route.length <= LONG_RUN * countRuns(route)) return;
    const [{ rows, cols }] = geometry.shapes;
    let moves = new Uint8Array(cols + rows - 2).fill(EAST).fill(SOUTH, cols - 1);
    for (let before = Infinity; isCrowded() && belief.count < 0.75 * before; ) {
      before = belief.count;
      yield* this.#follow(moves);
      moves = moves.map((move) => 3 - move);
    }
  }

  /** Takes a runner to the nearest other runner or exit or, if it is the last one, to a door. */
  *#removeRunner(): Turns<boolean> {
    const { kind, distance, properties } = this.#workspace.automaton;
    const belief = this.#runners;
    const isSafe = properties.noDeadState;
    // Choices that can lead to a dead end differ from one attempt to the next.
    const walker = belief.states[isSafe ? 0 : randomBelow(this.#workspace.random, belief.count)];
    const isWorthGoingTo = (state: number): boolean =>
      belief.has(state) || (kind === "escape" && distance[state] === 1);
    const nearest = belief.count > 1 ? yield* this.#router.nearest(walker, isWorthGoingTo) : undefined;
    if (nearest !== undefined && belief.has(nearest)) {
      return isSafe ? yield* this.#chase(walker, nearest) : yield* this.#escortAll([walker, nearest]);
    }
    if (belief.count === 1 || (isSafe && kind === "escape")) return yield* this.#leadToGoal(walker);
    const other = belief.states[belief.states[0] === walker ? 1 : 0];
    return yield* this.#escortAll([walker, other]);
  }

  /**
   * One runner walks to where another stood, until they meet or one leaves. Where moves can be undone the gap
   * never grows, and it stays the same only if the quarry shifts by the same offset, which cannot go on for ever.
   */
  *#chase(from: number, to: number): Turns<boolean> {
    const { kind, size, next, properties } = this.#workspace.automaton;
    const router = this.#router;
    let chaser = from;
    let quarry = to;
    for (let leastGap = Infinity, idle = 0; properties.reversible || idle < IDLE_ROUNDS; ) {
      const direct = router.routeTo(quarry);
      idle = direct.length < leastGap ? 0 : idle + 1;
      leastGap = Math.min(leastGap, direct.length);
      const route = router.runOn(chaser, direct);
      yield* this.#follow(route);
      chaser = endOf(next, chaser, route);
      quarry = endOf(next, quarry, route);
      if (quarry === chaser || quarry === size || chaser === size) return true;
      if ((yield* router.nearest(chaser, (state) => state === quarry)) === undefined) break;
    }
    return kind === "escape" ? yield* this.#leadToGoal(chaser) : yield* this.#escortAll([chaser, quarry]);
  }

  *#leadToGoal(walker: number): Turns<boolean> {
    yield* this.#follow(this.#router.routeToGoal(walker));
    return true;
  }

  *#escortAll(sample: number[]): Turns<boolean> {
    const route = yield* this.escort.route(this.#runners, sample);
    if (route) yield* this.#follow(route);
    return route !== undefined;
  }
}

function countRuns(moves: Uint8Array): number {
  let runs = 1;
  for (let i = 1; i < moves.length; i++) if (moves[i] !== moves[i - 1]) runs++;
  return runs;
}
