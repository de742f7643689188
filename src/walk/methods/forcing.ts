import { colourOf, FINISH, type Graph, isTerminal, NONE } from "../../model/graph.js";
import type { Walk } from "../../model/walk.js";
import type { Budget } from "../../run/run.js";
import { HamiltonianSearch } from "../graph/hamiltonian.js";

const BRANCHES_PER_CELL = 5;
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
  const isEnd = (index: number): boolean =>
    (traits[cells[index]] & FINISH) !== 0 && colourOf(traits[cells[index]]) === endColour;
  const search = new HamiltonianSearch(graph);
  const walk = search.lay(cells, isEnd) ? search.find(BRANCHES_PER_CELL * size) : null;
  budget.spend(search.work * WORK_PER_VERTEX);
  return walk;
}
