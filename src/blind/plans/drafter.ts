import { randomBelow } from "../../run/random.js";
import { endOf } from "../problem.js";
import { BackwardBeam } from "./backward-beam.js";
import { ForwardBeam } from "./forward-beam.js";
import type { Greedy } from "./greedy.js";
import { DistanceGuide } from "./guide.js";
import { PlanGuide } from "./plan-guide.js";
import { UNREACHED } from "./router.js";
import type { Range, Workspace } from "./workspace.js";

/** The power of the distance that a runner costs in a draft, and after the end of an old plan. */
const DRAFT_POWER: Range = [1, 7];
const ENDING_POWER = 2;
/** How often a draft sends each runner to its nearest exit or door. */
const NEAREST_CHANCE = 0.25;
/** The beam gives up a revision at this many times the old plan's length. */
const LONGEST_REVISION = 1.5;

/**
 * Writes plans by beam search, afresh or from an earlier plan, each for about as much work as it is given.
 * Beams tell sets apart by hashes and may stall, so the greedy search replays each result and finishes it.
 */
export class Drafter {
  readonly #workspace: Workspace;
  readonly #greedy: Greedy;
  readonly #forwardBeam: ForwardBeam;
  readonly #distanceGuide: DistanceGuide;
  #planGuide: PlanGuide | undefined;
  #backwardBeam: BackwardBeam | undefined;

  constructor(workspace: Workspace, greedy: Greedy) {
    this.#workspace = workspace;
    this.#greedy = greedy;
    this.#forwardBeam = new ForwardBeam(workspace);
    this.#distanceGuide = new DistanceGuide(workspace);
  }

  /** Whether a wider beam would find nothing new. */
  get isExhausted(): boolean {
    return this.#forwardBeam.wasExhaustive;
  }

  /** A plan that drives the runners toward a goal chosen at random. */
  *draftForward(work: number): Generator<void, Uint8Array | undefined> {
    const distance = yield* this.#chooseGoal();
    yield* this.#distanceGuide.aim(distance, this.#workspace.within(DRAFT_POWER));
    return yield* this.#greedy.complete(yield* this.#forwardBeam.search(this.#distanceGuide, work, Infinity));
  }

  /** A plan written from its end, if that much work allows it. `length` is a guess at its length. */
  *draftBackward(work: number, length: number): Generator<void, Uint8Array | undefined> {
    const workspace = this.#workspace;
    const { kind, size, distance } = workspace.problem;
    const width = BackwardBeam.widthFor(workspace, work, length);
    if (width < 2) return undefined;
    const meetingCell = randomBelow(workspace.random, size);
    const isGoal = (cell: number): boolean => (kind === "meet" ? cell === meetingCell : distance[cell] === 0);
    this.#backwardBeam ??= new BackwardBeam(workspace);
    return yield* this.#greedy.complete(yield* this.#backwardBeam.search(isGoal, width));
  }

  /** A plan like `plan`, shorter or longer. The greater `clumsiness` is, the more they differ. */
  *revise(plan: Uint8Array, clumsiness: number, work: number): Generator<void, Uint8Array | undefined> {
    const { kind, next, starts, distance: toGoal } = this.#workspace.problem;
    const end = endOf(next, starts[0], plan);
    const distance = kind === "meet" ? yield* this.#greedy.router.distancesFrom(end) : toGoal;
    yield* this.#distanceGuide.aim(distance, ENDING_POWER);
    this.#planGuide ??= new PlanGuide(this.#workspace, this.#greedy.crowd, this.#distanceGuide);
    yield* this.#planGuide.learn(plan, distance, clumsiness);
    const longest = LONGEST_REVISION * plan.length;
    return yield* this.#greedy.complete(yield* this.#forwardBeam.search(this.#planGuide, work, longest));
  }

  /** Distances to the nearest exit or door, or to just one. A crowd that heads for one is not torn apart. */
  *#chooseGoal(): Generator<void, Int32Array> {
    const { problem, random } = this.#workspace;
    const { kind, size, distance } = problem;
    if (kind !== "meet" && random() < NEAREST_CHANCE) return distance;
    // The cells are numbered from the farthest to the nearest.
    const firstGoal = distance.indexOf(distance[size - 1]);
    const toOne = yield* this.#greedy.router.distancesFrom(firstGoal + randomBelow(random, size - firstGoal));
    return toOne.subarray(0, size).includes(UNREACHED) ? distance : toOne;
  }
}
