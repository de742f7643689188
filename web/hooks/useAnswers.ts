import { useMemo } from "preact/hooks";
import type { BlindResult } from "../../src/blind/result.js";
import {
  countOf,
  type Knowledge,
  knowledgeOf,
  longestFound,
  provenLongest,
  type Route,
  standingOf,
} from "../model/knowledge.js";
import { type Puzzle, rulesOf, stepsOf } from "../model/puzzle.js";
import { type Setting, settingOf } from "../model/setting.js";
import { blindVerdict, coverVerdict, longestVerdict, stepsVerdict, type Verdict } from "../model/verdict.js";
import { hasEnded, Notebook } from "../solving/notebook.js";
import { type Effort, together, useSearch } from "./useSearch.js";

/** The one state of a puzzle that every card shows. */
export interface Answers {
  readonly setting: Setting;
  readonly effort: Effort;
  readonly verdict?: Verdict;
  /** The plan or the walk that the verdict speaks of. */
  readonly best?: Route;
  readonly blind?: BlindResult;
  readonly walks?: Knowledge;
  /** The length of the walk that is shown, or was asked for. */
  readonly length?: number;
  /** The count of the walks of `length`, while it is under way or has failed. */
  readonly counting?: Effort;
}

type Findings = Omit<Answers, "setting">;

export function useAnswers(puzzle: Puzzle): Answers {
  const { grid, question } = puzzle;
  const notebook = Notebook.of({
    grid,
    ...rulesOf(puzzle),
    goal: question === "walk" ? undefined : question,
  });
  const setting = useMemo(() => settingOf(puzzle), [notebook]);
  const isSound = !setting.fault;
  const blind = useBlind(puzzle, notebook, isSound && question !== "walk");
  const walks = useWalks(puzzle, notebook, isSound && question === "walk", setting.coverLength);
  return { setting, ...(question === "walk" ? walks : blind) };
}

/** Whether the first news of the plan or the walk is still to come. */
export function isWaiting({ effort }: Answers): boolean {
  return effort.phase === "waiting";
}

function useBlind(puzzle: Puzzle, notebook: Notebook, isAsked: boolean): Findings {
  const effort = together(useSearch(notebook, "blind", isAsked));
  const blind = notebook.find("blind")?.result;
  const moves = blind?.moves ?? undefined;
  const best = useMemo(() => (moves === undefined ? undefined : { moves }), [moves]);
  return { effort, blind, best, verdict: blind && blindVerdict(blind, puzzle) };
}

/** Each search runs for as long as the others have left its question open. */
function useWalks(puzzle: Puzzle, notebook: Notebook, isAsked: boolean, coverLength?: number): Findings {
  const walks = useMemo(() => knowledgeOf(notebook.entries), [notebook, notebook.revision]);
  const steps = coverLength ?? stepsOf(puzzle);
  // Another search may prove which length is the longest, and leave its walk to be found.
  const sought = steps ?? provenLongest(walks);
  const best = sought === undefined ? longestFound(walks) : walks.walks.get(sought);
  const length = sought ?? best?.moves.length;
  const lacksWalk = sought !== undefined && !best && !walks.refuted.get(sought) && !walks.reason;
  const isSurveyed = walks.undecided?.length === 0;
  const surveys = isAsked && coverLength === undefined;

  const longest = useSearch(notebook, "longest", isAsked && sought === undefined && !walks.reason);
  const exact = useSearch(notebook, "steps", isAsked && lacksWalk, sought);
  const survey = useSearch(notebook, "lengths", surveys && !isSurveyed);
  const effort = together(longest ?? exact, survey);

  // Counting is the hardest, so it comes last. One length is counted alone only where all are out of reach.
  const census = useSearch(
    notebook,
    "count",
    surveys && isSurveyed && !walks.isAllCounted && walks.bound >= 0,
  );
  const lacksCount = isAsked && length !== undefined && countOf(walks, length) === undefined;
  const isReady = census ? hasEnded(census) : hasEnded(effort) && effort.phase !== "failed";
  const count = useSearch(notebook, "count", lacksCount && isReady, length);
  const counting = lacksCount ? (count ?? census) : undefined;

  const verdict = (): Verdict => {
    if (steps === undefined) return longestVerdict(walks, puzzle);
    const standing = standingOf(walks, steps);
    const reason = walks.refuted.get(steps) ?? walks.reason;
    return (coverLength === undefined ? stepsVerdict : coverVerdict)(standing, steps, puzzle, reason);
  };
  return isAsked ? { effort, walks, best, length, counting, verdict: verdict() } : { effort };
}
