import { MOVE_WORDS, numberMoves } from "../maze/grid.js";

const MOST_WORDS = 10;

/** The moves on a line of their own, ready to copy, and in words on the next where they are few. */
export function describeMoves(moves: string | null): string | undefined {
  if (!moves) return undefined;
  if (moves.length > MOST_WORDS) return moves;
  return `${moves}\n${Array.from(numberMoves(moves), (move) => MOVE_WORDS[move]).join(", ")}`;
}
