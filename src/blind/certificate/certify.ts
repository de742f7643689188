import { type BlindQuestion, blindModel } from "../../maze/automaton.js";
import type { Arena } from "../../run/arena.js";
import type { Budget } from "../../run/run.js";
import { CONTRADICTION, PlanFormula } from "./formula.js";
import { PLAIN_REFUTATION, Refutation } from "./refutation.js";

/** The lines of two files. */
export interface Certificate {
  readonly cnf: Iterable<string>;
  readonly lrat: Iterable<string>;
}

/** The lines of a formula that is satisfiable exactly when a plan of at most `moves` moves exists. */
export function cnfOf(question: BlindQuestion, moves: number): Iterable<string> {
  return linesOf(question, moves, formulaOf(question, moves));
}

/** That formula and its refutation, for `moves` that are too few. The arena must outlast the reading. */
export function certify(question: BlindQuestion, moves: number, arena: Arena): Certificate {
  const formula = formulaOf(question, moves, arena.budget);
  const lrat = formula ? new Refutation(formula, arena).lines() : PLAIN_REFUTATION;
  return { cnf: linesOf(question, moves, formula), lrat };
}

/** There is none where a start is cut off, or `after` alone is too long. */
function formulaOf(question: BlindQuestion, moves: number, budget?: Budget): PlanFormula | undefined {
  const { automaton } = blindModel(question, budget);
  const movesLeft = moves - (question.after?.length ?? 0);
  return automaton && movesLeft >= 0 ? new PlanFormula(automaton, movesLeft) : undefined;
}

function* linesOf({ goal, after }: BlindQuestion, moves: number, formula?: PlanFormula): Generator<string> {
  yield `c wayout: satisfiable exactly when a plan to ${goal} has at most ${moves} moves.`;
  if (after) yield `c It begins with ${after}, and t counts the moves that follow.`;
  yield* formula?.lines() ?? CONTRADICTION;
}
