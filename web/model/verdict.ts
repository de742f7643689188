import type { BlindGoal, BlindResult } from "../../src/blind/result.js";
import type { LongestResult, WalkResult } from "../../src/walk/result.js";
import { counted, figure, sentence } from "./words.js";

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

export function blindVerdict(result: BlindResult, goal: BlindGoal): Verdict {
  if (result.status === "impossible") return refusal("No plan exists", result.reason);
  if (result.status === "unknown") {
    return {
      proof: "open",
      headline: "No plan yet",
      detail: `No plan is shorter than ${counted(result.lowerBound, "move")}.`,
    };
  }
  const { length } = result.moves;
  const headline = counted(length, "move");
  if (result.status === "feasible") {
    const rival =
      result.lowerBound < length ? "a shorter one may exist" : "may not be the first in dictionary order";
    return {
      proof: "open",
      headline,
      detail: `This plan works, but ${rival}.`,
      range: [result.lowerBound, length],
    };
  }
  const nothingToDo = goal === "escape" ? "No start is inside the maze." : "Everyone is gathered already.";
  const detail = length === 0 ? nothingToDo : "It works from every start, and no shorter plan does.";
  return { proof: "yes", claim: "Proven shortest", headline, detail };
}

export function longestVerdict(result: LongestResult): Verdict {
  if (result.status === "impossible") return refusal("No walk exists", result.reason);
  if (result.status === "unknown") {
    return {
      proof: "open",
      headline: "No walk yet",
      detail: `No walk is longer than ${counted(result.upperBound, "move")}.`,
    };
  }
  const { length } = result.moves;
  const headline = counted(length, "move");
  if (result.status === "feasible") {
    const detail = "This walk works, but a longer one may exist.";
    return { proof: "open", headline, detail, range: [length, result.upperBound] };
  }
  const detail = result.coversAll ? "This walk covers every open cell." : "No walk to the door lasts longer.";
  return { proof: "yes", claim: "Proven longest", headline, detail };
}

export function stepsVerdict(result: WalkResult, steps: number): Verdict {
  if (result.status === "impossible") return refusal(`No, not in ${figure(steps)}`, result.reason);
  const exactly = `exactly ${counted(steps, "move")}`;
  if (result.status === "unknown") {
    return { proof: "open", headline: "Undecided", detail: `No walk of ${exactly} is known or ruled out.` };
  }
  const detail = `This walk reaches the door after ${exactly}.`;
  return { proof: "yes", claim: "Walk found", headline: `Yes, in ${figure(steps)}`, detail };
}

/** How the visitor's own `made` moves compare with the solver's plan. */
export function scoreByHand(made: number, solved: boolean, result: BlindResult | undefined): string {
  const moves = counted(made, "move");
  if (!result?.moves) return solved ? `Done in ${moves}` : moves;
  const best = result.moves.length;
  const rival = result.status === "optimal" ? "the best" : "the best so far";
  if (!solved) return `${moves}, and ${rival} is ${figure(best)}`;
  if (made === best) return `Done in ${moves}: you match ${rival}!`;
  return `Done in ${moves}, ${figure(Math.abs(made - best))} ${made > best ? "more" : "fewer"} than ${rival}`;
}

function refusal(headline: string, reason: string): Verdict {
  return { proof: "no", claim: "Proven impossible", headline, detail: sentence(reason) };
}
