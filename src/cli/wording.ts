import { MOVE_WORDS, numberMoves } from "../maze/grid.js";

const MOST_WORDS = 10;

/** The moves on one line, ready to copy, and in words too where they are few. */
export function describeMoves(moves: string | null): string | undefined {
  if (!moves) return undefined;
  if (moves.length > MOST_WORDS) return moves;
  return `${moves}  (${Array.from(numberMoves(moves), (move) => MOVE_WORDS[move]).join(", ")})`;
}
