import type { BlindResult } from "../../src/blind/result.js";
import { type Knowledge, longestFound, provenLongest, type Standing } from "./knowledge.js";
import type { Puzzle, Rules } from "./puzzle.js";
import { counted, figure, inPageTerms, sentence } from "./words.js";

/** An answer, in words. */
export interface Verdict {
  readonly proof: "yes" | "no" | "open";
  /** What a proof says. An open answer has no such claim. */
  readonly claim?: string;
  readonly headline: string;
  readonly detail: string;
  /** While the best length is not proven: the range that it lies in. */
  readonly range?: readonly [least: number, most: number];
}

export function blindVerdict(result: BlindResult, { question }: Puzzle): Verdict {
  if (result.status === "impossible") return refusal("No plan exists", result.reason);
  const { skipped } = result;
  const leftOut =
    skipped > 0 ? `${counted(skipped, "start")} ${skipped > 1 ? "are" : "is"} cut off, and left out. ` : "";
  if (result.status === "unknown") {
    const bound = `No plan is shorter than ${counted(result.lowerBound, "move")}.`;
    const detail = result.lowerBound > 0 ? bound : "No plan is known or ruled out.";
    return { proof: "open", headline: "No plan yet", detail: leftOut + detail };
  }
  const { length } = result.moves;
  const headline = counted(length, "move");
  if (result.status === "feasible") {
    const rival =
      result.lowerBound < length ? "a shorter one may exist" : "may not be the first in dictionary order";
    const detail = `${leftOut}This plan works, but ${rival}.`;
    return { proof: "open", headline, detail, range: [result.lowerBound, length] };
  }
  const starts = skipped > 0 ? "every other start" : "every start";
  const arrived = question === "escape" ? "out" : "in place";
  const detail =
    length === 0
      ? `From ${starts}, the runner is ${arrived} already.`
      : `It works from ${starts}, and no shorter plan does.`;
  return { proof: "yes", claim: "Proven shortest", headline, detail: leftOut + detail };
}

export function longestVerdict(known: Knowledge, rules: Rules): Verdict {
  const { feasible, bound, reason } = known;
  const walk = nounOf(rules);
  if (bound < 0) return refusal(`No ${walk} exists`, reason ?? "every length is ruled out");
  if (provenLongest(known) !== undefined) {
    const detail = `No ${walk} ${rules.loop || rules.freeEnd ? "" : "to a door "}lasts longer.`;
    return { proof: "yes", claim: "Proven longest", headline: counted(bound, "move"), detail };
  }
  const least = feasible.at(-1);
  const range = least === undefined || bound === Infinity ? undefined : ([least, bound] as const);
  const length = longestFound(known)?.moves.length;
  if (length === undefined) {
    const limit = `No ${walk} is longer than ${counted(bound, "move")}.`;
    const detail = bound === Infinity ? `No ${walk} is known or ruled out.` : limit;
    return { proof: "open", headline: `No ${walk} yet`, detail, range };
  }
  const detail = `This ${walk} works, but a longer one ${length === least ? "may exist" : "exists"}.`;
  return { proof: "open", headline: counted(length, "move"), detail, range };
}

export function stepsVerdict(standing: Standing, steps: number, rules: Rules, reason?: string): Verdict {
  const walk = nounOf(rules);
  const exactly = `exactly ${counted(steps, "move")}`;
  if (standing === "impossible") {
    return refusal(`No, not in ${figure(steps)}`, reason ?? `no ${walk} has ${exactly}`);
  }
  if (standing === "undecided") return undecided(`No ${walk} of ${exactly} is known or ruled out.`);
  const detail = `A ${walk} ${rules.loop || rules.freeEnd ? "lasts" : "reaches the door after"} ${exactly}.`;
  return { proof: "yes", claim: "Proven possible", headline: `Yes, in ${figure(steps)}`, detail };
}

export function coverVerdict(standing: Standing, steps: number, rules: Rules, reason?: string): Verdict {
  const walk = nounOf(rules);
  if (standing === "impossible") return refusal("It cannot be covered", reason ?? `no ${walk} does it`);
  if (standing === "undecided") return undecided(`No ${walk} that covers the floor is known or ruled out.`);
  const detail = `A ${walk} crumbles all the floor.`;
  return { proof: "yes", claim: "Proven possible", headline: `Yes, in ${figure(steps)}`, detail };
}

/** For moves that the visitor is still watching, though the search has `latest` by now. */
export function earlierVerdict(length: number, latest: Verdict): Verdict {
  const standing = latest.claim?.toLowerCase() ?? "not proven";
  const detail = `You are watching an earlier answer. The latest is ${latest.headline}, ${standing}.`;
  return { proof: "open", headline: counted(length, "move"), detail };
}

export function nounOf({ loop }: Rules): string {
  return loop ? "loop" : "walk";
}

function undecided(detail: string): Verdict {
  return { proof: "open", headline: "Undecided", detail };
}

function refusal(headline: string, reason: string): Verdict {
  return { proof: "no", claim: "Proven impossible", headline, detail: sentence(inPageTerms(reason)) };
}
