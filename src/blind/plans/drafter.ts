import { randomBelow } from "../../run/random.js";
import { Beam } from "./beam.js";
import type { Crowd } from "./crowd.js";
import { endOf, type Greedy } from "./greedy.js";
import { DistanceGuide } from "./guide.js";
import { PlanGuide } from "./plan-guide.js";
import { type Router, UNREACHED } from "./router.js";
import type { Range, Workspace } from "./workspace.js";

const POWER: Range = [2, 6];
/** How often a draft sends each runner to its nearest exit or door. */
const NEAREST_CHANCE = 0.25;
const LEAST_EFFORT = 60;

/** Writes plans by beam search, afresh or from an earlier plan. Every plan that it returns was replayed. */
export class Drafter {
  /** Whether a wider beam would find nothing new. */
  isExhausted = false;
  readonly #workspace: Workspace;
  readonly #greedy: Greedy;
  readonly #router: Router;
  readonly #beam: Beam;
  readonly #distanceGuide: DistanceGuide;
  readonly #planGuide: PlanGuide;
  #workPerEffort = Infinity;

  constructor(workspace: Workspace, crowd: Crowd, router: Router, greedy: Greedy) {
    this.#workspace = workspace;
    this.#greedy = greedy;
    this.#router = router;
    this.#beam = new Beam(workspace);
    this.#distanceGuide = new DistanceGuide(workspace);
    this.#planGuide = new PlanGuide(workspace, crowd, this.#distanceGuide);
  }

  /** What `revise` spends before its beam starts. */
  workToLearn(plan: Uint8Array): number {
    return this.#planGuide.workFor(plan.length);
  }

  /** A plan that drives the runners toward a goal chosen at random, for about this much work. */
  *draft(work: number, longest: number): Generator<void, Uint8Array | undefined> {
    const workspace = this.#workspace;
    const distance = yield* this.#chooseGoal();
    yield* this.#distanceGuide.aim(distance, workspace.within(POWER));
    return yield* this.#search(this.#distanceGuide, work, longest);
  }

  /** A plan with the strategy of `plan`. It is often shorter, and often a little longer. */
  *revise(plan: Uint8Array, work: number): Generator<void, Uint8Array | undefined> {
    const { kind, next, starts, distance: toGoal } = this.#workspace.problem;
    const distance =
      kind === "meet" ? yield* this.#router.distancesFrom(endOf(next, starts[0], plan)) : toGoal;
    yield* this.#distanceGuide.aim(distance, 2);
    yield* this.#planGuide.learn(plan, distance);
    return yield* this.#search(this.#planGuide, work, 1.5 * plan.length);
  }

  *#search(
    guide: DistanceGuide | PlanGuide,
    work: number,
    longest: number,
  ): Generator<void, Uint8Array | undefined> {
    const workspace = this.#workspace;
    const effort = Math.max(LEAST_EFFORT, work / this.#workPerEffort);
    const patience = 20 + Math.sqrt(workspace.problem.size + effort);
    const before = this.#beam.work;
    const opening = yield* this.#beam.search(guide, effort, longest, patience);
    this.#workPerEffort = (this.#beam.work - before) / effort;
    this.isExhausted = this.#beam.wasExhaustive;
    const plan = (yield* this.#greedy.complete(opening))?.slice();
    return plan;
  }

  /** Distances to the nearest exit or door, or to just one. Crowds that head for one are not torn apart. */
  *#chooseGoal(): Generator<void, Int32Array> {
    const { problem, random } = this.#workspace;
    const { kind, size, distance } = problem;
    if (kind !== "meet" && random() < NEAREST_CHANCE) return distance;
    // The cells are numbered from the farthest to the nearest.
    const firstGoal = distance.indexOf(distance[size - 1]);
    const toOne = yield* this.#router.distancesFrom(firstGoal + randomBelow(random, size - firstGoal));
    return toOne.subarray(0, size).includes(UNREACHED) ? distance : toOne;
  }
}
