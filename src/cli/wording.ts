import { plural } from "../formats/faults.js";
import { describePosition, MOVE_WORDS, numberMoves, type Position } from "../maze/grid.js";
import type { WalkRules } from "../maze/rules.js";

const MOST_WORDS = 10;

/** The moves on a line of their own, ready to copy, and in words on the next where they are few. */
export function describeMoves(moves: string | null): string | undefined {
  if (!moves) return undefined;
  if (moves.length > MOST_WORDS) return moves;
  return `${moves}\n${Array.from(numberMoves(moves), (move) => MOVE_WORDS[move]).join(", ")}`;
}

/** What an answer calls the walks that the rules allow, such as "covering loop". */
export function walkNoun({ cover, loop }: WalkRules): string {
  return `${cover ? "covering " : ""}${loop ? "loop" : "walk"}`;
}

export function fromStart(start: Position | undefined): string {
  return start ? ` from ${describePosition(start)}` : "";
}

/** A sentence that is true only of the answers that begin with the moves of `after`. */
export function givenAfter({ after }: { readonly after?: string }, sentence: string): string {
  if (!after) return sentence;
  const moves = after.length > MOST_WORDS ? `the ${after.length} moves given` : after;
  return `Beginning with ${moves}: ${sentence[0].toLowerCase()}${sentence.slice(1)}`;
}

export function describeSkipped(skipped: number | undefined): string {
  if (!skipped) return "";
  return ` ${plural(skipped, "start")} that cannot reach the goal ${skipped === 1 ? "is" : "are"} left out.`;
}
