import type { Turns } from "../../run/scheduler.js";
import { BackwardBeam } from "./beams/backward-beam.js";
import { ForwardBeam } from "./beams/forward-beam.js";
import { Goals } from "./beams/goals.js";
import { DistanceGuide } from "./beams/guide.js";
import { Greedy } from "./greedy/greedy.js";
import type { Planning } from "./planning.js";
import type { Range, Workspace } from "./workspace.js";

/** The power of the distance that a runner costs. */
const DRAFT_POWER: Range = [1, 7];
/** The work of a quick draft, as a multiple of the work of learning from a plan. */
const QUICK_DRAFT = 4;
/** No draft for a new lineage takes more of the work so far, and no draft takes more of the work left. */
const DRAFT_SHARE = 1 / 8;
const MOST_OF_REST = 1 / 3;
/** A search for a first plan that has failed gets this many times the patience. */
const PATIENCE_GROWTH = 1.25;

/** Tries again and again, until some plan is known. */
export function* draftGreedily(planning: Planning, workspace: Workspace): Turns {
  const greedy = new Greedy(workspace);
  for (; !planning.subject.incumbent.shortest; greedy.escort.patience *= PATIENCE_GROWTH) {
    planning.offer(yield* greedy.complete(new Uint8Array(0)));
    if (planning.subject.incumbent.shortest) return;
    planning.starting.delete("greedy");
    yield;
  }
}

/** Plans that drive the runners toward goals chosen at random. */
export function* draftForward(planning: Planning, workspace: Workspace): Turns {
  const greedy = new Greedy(workspace);
  const goals = new Goals(workspace);
  const beam = new ForwardBeam(workspace);
  const guide = new DistanceGuide(workspace);
  for (let steps = 0; ; steps = stepsForDraft(planning, workspace)) {
    yield* guide.aim(goals.choose(), workspace.within(DRAFT_POWER));
    const plan = yield* greedy.complete(yield* beam.search(guide, steps, Infinity));
    planning.isExhausted ||= beam.wasExhaustive;
    yield* handIn(planning, "forward-beam", plan);
  }
}

/** Plans written from their ends. */
export function* draftBackward(planning: Planning, workspace: Workspace): Turns {
  const { automaton, incumbent } = planning.subject;
  const { kind, size, distance } = automaton;
  const guessLength = (): number => incumbent.shortest?.length ?? size;
  // This buys a beam of a few sets, which on large mazes can halve the plan.
  let steps = Math.min(size * guessLength() + 10 * planning.steps, planning.stepsLeft / 4);
  const greedy = new Greedy(workspace);
  const goals = new Goals(workspace);
  const beam = new BackwardBeam(workspace);
  for (; ; steps = stepsForDraft(planning, workspace)) {
    const width = beam.widthFor(steps, guessLength());
    if (width < 2 && beam.widthFor(planning.stepsLeft / 4, guessLength()) < 2) return;
    const meeting = goals.meetingState();
    const isGoal = (state: number): boolean => (kind === "meet" ? state === meeting : distance[state] === 0);
    const plan = yield* greedy.complete(yield* beam.search(isGoal, Math.max(2, width)));
    yield* handIn(planning, "backward-beam", plan);
  }
}

/** Beams tell sets apart by hashes and may stall, so `plan` is what the greedy search has made of their result. */
function* handIn(planning: Planning, method: string, plan: Uint8Array | undefined): Turns {
  planning.offer(plan);
  planning.starting.delete(method);
  if (plan) planning.halving.drafts.set(method, plan);
  yield;
}

function stepsForDraft(planning: Planning, workspace: Workspace): number {
  // With no plan to learn from, or no time or memory to learn, ever wider drafts are what remains.
  if (!planning.canRevise) return Math.min(planning.steps / 2, MOST_OF_REST * planning.stepsLeft);
  // Most drafts are quick, but every doubling of the width gets an equal share of the work.
  const quick = QUICK_DRAFT * planning.learning;
  return Math.min(quick / workspace.random(), Math.max(quick, DRAFT_SHARE * planning.steps));
}
