import { InputError } from "../maze/errors.js";
import { marksOption } from "../maze/terms.js";
import type { Automaton } from "../model/automaton.js";
import { type Graph, NONE } from "../model/graph.js";

/**
 * An automaton as synchrowords reads it: the numbers of letters and states, and then where east, north, south and
 * west lead from each state. State 0 is "out" if there is one, and the cells follow in reading order. Its reset
 * words are exactly the plans. Throws `InputError` where no automaton of this kind would do.
 */
export function synchrowordsLines({ kind, size, next, starts, properties, geometry }: Automaton): string[] {
  if (kind === "doors") throw new InputError("a reset word ends on any cell, so it cannot gather on doors");
  if (!properties.noDeadState)
    throw new InputError("a reset word knows no holes or traps, but this maze has some");
  if (starts.length < size) {
    throw new InputError(
      "a reset word starts on every cell, but this maze marks its starts: give --all-starts",
    );
  }
  const states = Array.from(starts).sort((a, b) => geometry.cellOf[a] - geometry.cellOf[b]);
  if (kind === "escape") states.unshift(size);
  const numberOf = new Int32Array(size + 1);
  for (const [number, state] of states.entries()) numberOf[state] = number;
  const rows = states.map((state) =>
    next
      .subarray(4 * state, 4 * state + 4)
      .map((target) => numberOf[target])
      .join(" "),
  );
  return [`4 ${states.length}`, rows.join(" ")];
}

/**
 * A graph in the DIMACS form of the International Competition on Graph Counting Algorithms, with its cells in
 * reading order, from 1. With free ends it names no terminals, which there means all pairs of vertices.
 */
export function* dimacsLines(graph: Graph, hasTerminals: boolean, maxSteps: number): Generator<string> {
  const { size, next, gridCell, cols, start, door, properties } = graph;
  if (!properties.undirected || !properties.singleVisit) {
    throw new InputError("a DIMACS graph cannot hold one-way or twice tiles");
  }
  if (hasTerminals && (!properties.twoTerminal || start === door)) {
    const options = `${marksOption("starts")} and ${marksOption("doors")}`;
    throw new InputError(
      `a DIMACS graph takes one start and one other door, or no marks at all: give ${options}`,
    );
  }
  for (let cell = 0; cell < size; cell++) {
    yield `c vertex ${cell + 1} is row ${Math.floor(gridCell[cell] / cols)}, col ${gridCell[cell] % cols}`;
  }
  yield `p edge ${size} ${next.filter((neighbour) => neighbour !== NONE).length / 2}`;
  for (const [slot, neighbour] of next.entries()) {
    if (neighbour > slot >> 2) yield `e ${(slot >> 2) + 1} ${neighbour + 1}`;
  }
  yield `l ${Math.max(0, Math.min(maxSteps, size - 1))}`;
  if (hasTerminals) yield `t ${start + 1} ${door + 1}`;
}
