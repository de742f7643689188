import type { Grid } from "../maze/grid.js";
import type { Automaton } from "../model/automaton.js";

export { endOf, meetsGoal } from "../model/automaton.js";

/** What the search for good plans reads. */
export type BlindProblem = Automaton & { readonly grid: Grid; readonly gridCell: Int32Array };
