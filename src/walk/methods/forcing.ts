import { colourOf, FINISH, type Graph, isTerminal, NONE } from "../../model/graph.js";
import type { Walk } from "../../model/walk.js";
import type { Budget } from "../../run/run.js";
import { HamiltonianSearch } from "../graph/hamiltonian.js";
import { hasTwoMatching } from "../graph/two-matching.js";

/** A bad early choice can take long to undo, so the search restarts, with one more branch for each cell each time. */
const TRIES = 4;
const WORK_PER_VERTEX = 1e-4;

/**
 * A brief search for a walk over every cell, which settles nearly all positions of a fill-the-grid game. Null where
 * there is none, and undefined where it cannot tell or the rules are not its own.
 */
export function coverByForcing(graph: Graph, budget: Budget): Walk | null | undefined {
  const { size, traits, start, door, properties } = graph;
  const mayEndEarly = door === NONE ? traits.some(isTerminal) : door === start;
  if (size < 3 || start === NONE || mayEndEarly || !properties.undirected || !properties.singleVisit)
    return undefined;
  const cells = [start, ...[...traits.keys()].filter((cell) => cell !== start)];
  const endColour = colourOf(traits[start]) ^ ((size - 1) & 1);
  const isEnd = (cell: number): boolean =>
    (traits[cell] & FINISH) !== 0 && colourOf(traits[cell]) === endColour;
  if (!hasTwoMatching(graph, endColour, isEnd)) return null;
  const search = new HamiltonianSearch(graph);
  let walk: Walk | null | undefined = search.lay(cells, (index) => isEnd(cells[index])) ? undefined : null;
  for (let tries = 1; walk === undefined && tries <= TRIES; tries++) walk = search.find(tries * size);
  budget.spend(search.work * WORK_PER_VERTEX);
  return walk;
}
