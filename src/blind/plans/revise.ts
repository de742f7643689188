import { endOf } from "../../model/automaton.js";
import type { Turns } from "../../run/scheduler.js";
import { ForwardBeam } from "./beams/forward-beam.js";
import { Goals } from "./beams/goals.js";
import { DistanceGuide } from "./beams/guide.js";
import { PlanGuide, stepsToLearn } from "./beams/plan-guide.js";
import { Greedy } from "./greedy/greedy.js";
import { SELECTION } from "./halving.js";
import { LEAST_REVISION, type Planning } from "./planning.js";
import type { Range, Workspace } from "./workspace.js";

/** A series has bold revisions, which change the course of a plan, then careful ones, which change details. */
const REVISIONS = 6;
const BOLD_REVISIONS = 4;
/** The work of a revision on the first rung, as a multiple of the work of learning from the old plan. */
const FIRST_RUNG = 2;
/** No series takes more of the work left. */
const MOST_OF_REST = 0.75;
/** The clumsiness of the first bold revision. Each one after it has less, by `COOLING`. */
const BOLD_CLUMSINESS: Range = [0.12, 0.25];
const COOLING = 0.78;
/** The random moves over a whole plan in a careful revision. Between careful and bold, beams lose their way. */
const CAREFUL_SLIPS: Range = [1, 3];
/** This last share of all work is too little for bold revisions to pay. */
const CAREFUL_SHARE = 0.06;
/** A bold revision that is this many times as long as the best is not built on. */
const SETBACK = 1.25;
/** A series ends early once this many revisions in a row have left the length as it was. */
const MOST_REPEATS = 2;
/** The beam gives up a revision at this many times the old plan's length. */
const LONGEST_REVISION = 1.5;
/** The power of the distance that a runner costs after the end of the old plan. */
const ENDING_POWER = 2;

/** Writes new plans by beam search, under the guidance of old ones. */
export class Reviser {
  /** Whether a series is under way. */
  isBusy = false;
  readonly #planning: Planning;
  readonly #workspace: Workspace;
  readonly #greedy: Greedy;
  readonly #goals: Goals;
  readonly #beam: ForwardBeam;
  readonly #ending: DistanceGuide;
  readonly #guide: PlanGuide;

  constructor(planning: Planning, workspace: Workspace) {
    this.#planning = planning;
    this.#workspace = workspace;
    this.#greedy = new Greedy(workspace);
    this.#goals = new Goals(workspace);
    this.#beam = new ForwardBeam(workspace);
    this.#ending = new DistanceGuide(workspace);
    this.#guide = new PlanGuide(workspace, this.#greedy.belief, this.#ending);
  }

  /** A turn needs a plan in the incumbent. */
  *run(): Turns {
    const planning = this.#planning;
    for (;;) {
      const best = planning.subject.incumbent.shortest as Uint8Array;
      this.isBusy = true;
      if (planning.isFinal) yield* this.#series(best, Infinity);
      else {
        const lineage = planning.halving.take() ?? { plan: best, rung: 0 };
        lineage.plan = yield* this.#series(
          lineage.plan,
          FIRST_RUNG * planning.learning * SELECTION ** lineage.rung,
        );
        planning.halving.rank(lineage);
      }
      this.isBusy = false;
      yield;
    }
  }

  /** The best of a series of revisions. Longer plans are built on too, for they often lead to shorter ones. */
  *#series(plan: Uint8Array, wantedSteps: number): Turns<Uint8Array> {
    const planning = this.#planning;
    const workspace = this.#workspace;
    const stepsEach = Math.min(wantedSteps, (MOST_OF_REST * planning.stepsLeft) / REVISIONS);
    const boldest = workspace.within(BOLD_CLUMSINESS);
    let best = plan;
    let latest = plan;
    for (let i = 0, repeats = 0; i < REVISIONS && repeats < MOST_REPEATS; i++) {
      const isBold = i < BOLD_REVISIONS && planning.stepsLeft > CAREFUL_SHARE * planning.steps;
      const old = isBold && latest.length <= SETBACK * best.length ? latest : best;
      const learning = stepsToLearn(workspace.automaton, planning.allowance, old.length);
      if (LEAST_REVISION * learning >= planning.stepsLeft) break;
      const careful = Math.min(boldest, workspace.within(CAREFUL_SLIPS) / old.length);
      const beamSteps = Math.max(stepsEach, LEAST_REVISION * learning) - learning;
      latest = (yield* this.#revise(old, isBold ? boldest * COOLING ** i : careful, beamSteps)) ?? best;
      repeats = latest.length === old.length ? repeats + 1 : 0;
      if (latest.length <= best.length) best = latest;
    }
    return best;
  }

  /** A plan like `plan`, shorter or longer. The greater `clumsiness` is, the more they differ. */
  *#revise(plan: Uint8Array, clumsiness: number, steps: number): Turns<Uint8Array | undefined> {
    const { kind, next, starts, distance: toGoal } = this.#workspace.automaton;
    const distance = kind === "meet" ? this.#goals.meetingAt(endOf(next, starts[0], plan)) : toGoal;
    yield* this.#ending.aim(distance, ENDING_POWER);
    yield* this.#guide.learn(plan, distance, clumsiness, this.#planning.allowance);
    const opening = yield* this.#beam.search(this.#guide, steps, LONGEST_REVISION * plan.length);
    const revised = yield* this.#greedy.complete(opening);
    this.#planning.offer(revised);
    this.#planning.isExhausted ||= this.#beam.wasExhaustive;
    return revised;
  }
}
