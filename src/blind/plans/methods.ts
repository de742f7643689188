import type { Arena } from "../../run/arena.js";
import { applies, type Method, type Turns } from "../../run/scheduler.js";
import type { BlindSubject } from "../subject.js";
import { draftBackward, draftForward, draftGreedily } from "./drafts.js";
import { anneal } from "./local-search/anneal.js";
import { Planning } from "./planning.js";
import { Reviser } from "./revise.js";
import { Workspace } from "./workspace.js";

export const PLAN_METHOD_NOTES = {
  greedy: "a first plan, by getting rid of one runner at a time",
  "forward-beam": "plans by beam search over belief states",
  "backward-beam": "plans by beam search over preimages, from the last move",
  revise: "shorter plans, by beam search under the guidance of a known one",
  anneal: "shorter plans for eight or more mazes together, by local search",
};

type Name = keyof typeof PLAN_METHOD_NOTES;

const BEAMS = ["forward-beam", "backward-beam"];
const BEAM_SHARE = 0.5;
/** Enough to keep the thread at work if the revisions stop. */
const STANDBY_SHARE = 1e-9;
/** Once the greedy search has failed, the beams are the likelier to find a first plan. */
const RETRY_SHARE = 0.3;
/** Local search counts failing mazes, so it needs many. It takes nearly all the work while it leads. */
const FEWEST_MAZES = 8;
const TRAILING_SHARE = 0.5;
/** Local search in another thread may be this many moves ahead. */
const NEAR_ENOUGH = 3;
const LEADING_SHARE = 20;

/** The methods that look for good plans, for one thread. The shares of those at work add up to about 1. */
export function planMethods(subject: BlindSubject): Method<BlindSubject>[] {
  const planning = new Planning(subject);
  const { running, starting, halving } = planning;
  let reviser: Reviser | undefined;

  const isGreedyFirst = (): boolean => starting.has("greedy") && !subject.incumbent.shortest;

  function greedyShare(): number {
    if (subject.incumbent.shortest) return 0;
    return starting.has("greedy") ? 1 : RETRY_SHARE;
  }

  /** A beam works one draft ahead of the revisions, and leaves the last one the time to finish. */
  function beamShare(name: Name): number {
    if (isGreedyFirst()) return 0;
    if (starting.has(name)) return BEAM_SHARE;
    if (!planning.canRevise) return reviser?.isBusy && running.has("revise") ? STANDBY_SHARE : BEAM_SHARE;
    return planning.isFinal || halving.drafts.has(name) ? STANDBY_SHARE : BEAM_SHARE;
  }

  function reviseShare(): number {
    if (reviser?.isBusy) return 1;
    if (!planning.canRevise || BEAMS.some((name) => starting.has(name))) return 0;
    return Number(planning.isFinal || halving.hasLineage || !BEAMS.some((name) => running.has(name)));
  }

  function annealShare(): number {
    if (isGreedyFirst() || subject.automaton.geometry.shapes.length < FEWEST_MAZES) return 0;
    return planning.annealed - subject.incumbent.shortestLength <= NEAR_ENOUGH
      ? LEADING_SHARE
      : TRAILING_SHARE;
  }

  function revise(_: Planning, workspace: Workspace): Turns {
    reviser = new Reviser(planning, workspace);
    return reviser.run();
  }

  function method(
    name: Name,
    share: (name: Name) => number,
    run: (planning: Planning, workspace: Workspace) => Turns,
  ): Method<BlindSubject> {
    if (applies({ name }, subject)) for (const set of [running, starting]) set.add(name);
    return {
      name,
      share: () => (planning.isExhausted ? 0 : share(name)),
      *begin({ automaton }: BlindSubject, arena: Arena) {
        arena.onRelease(() => {
          for (const set of [running, starting]) set.delete(name);
        });
        const workspace = new Workspace(automaton, arena);
        planning.workspaces.push(workspace);
        yield* run(planning, workspace);
      },
    };
  }

  return [
    method("greedy", greedyShare, draftGreedily),
    method("forward-beam", beamShare, draftForward),
    method("backward-beam", beamShare, draftBackward),
    method("anneal", annealShare, anneal),
    method("revise", reviseShare, revise),
  ];
}
