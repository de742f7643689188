import { colourOf, type Graph, NONE, reverseSlot } from "../../model/graph.js";
import { ints } from "../../run/arrays.js";

/**
 * Whether passages can be chosen so that each cell has two, but for one at the start and one at some cell that
 * `isEnd`. A walk over every cell is such a choice. There is none where some region has too many cells of one
 * colour. It is a flow from the cells of the ends' colour to the others, found by augmenting paths.
 */
export function hasTwoMatching(graph: Graph, endColour: number, isEnd: (cell: number) => boolean): boolean {
  const { size, next, traits, start } = graph;
  const lacks = ints(size).fill(2);
  const isChosen = new Uint8Array(4 * size);
  const seenIn = ints(size);
  let search = 0;
  let end = NONE;
  lacks[start]--;

  /** Finds one more passage for a cell of the ends' colour, or makes it the end. */
  function supply(cell: number): boolean {
    if (seenIn[cell] === search) return false;
    seenIn[cell] = search;
    for (let slot = 4 * cell; slot < 4 * cell + 4; slot++) {
      if (next[slot] === NONE || isChosen[slot] === 1 || !makeRoom(next[slot])) continue;
      isChosen[slot] = 1;
      return true;
    }
    if (!isEnd(cell) || (end !== NONE && !supply(end))) return false;
    end = cell;
    return true;
  }

  /** Lets a cell of the other colour take one more passage, if need be in place of one that it has. */
  function makeRoom(cell: number): boolean {
    if (lacks[cell] > 0) return lacks[cell]-- > 0;
    if (seenIn[cell] === search) return false;
    seenIn[cell] = search;
    for (let slot = 4 * cell; slot < 4 * cell + 4; slot++) {
      if (next[slot] === NONE || isChosen[reverseSlot(next, slot)] === 0 || !supply(next[slot])) continue;
      isChosen[reverseSlot(next, slot)] = 0;
      return true;
    }
    return false;
  }

  for (let cell = 0; cell < size; cell++) {
    for (; colourOf(traits[cell]) === endColour && lacks[cell] > 0; lacks[cell]--) {
      search++;
      if (!supply(cell)) return false;
    }
  }
  return true;
}
