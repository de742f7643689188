import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { DOOR, type Grid, TILE, TILES } from "../../src/maze/grid.js";
import { hasMark } from "../model/marks.js";
import type { Puzzle } from "../model/puzzle.js";
import { Key } from "./Explanation.js";

/** What the answer takes the maze's tiles and its edge to mean. It changes with a stroke, so it lies below the maze. */
export function Notes({ puzzle: { grid, question } }: { puzzle: Puzzle }): JSX.Element {
  const { hasDoor, tiles } = useMemo(() => ({ hasDoor: hasMark(grid, DOOR), tiles: tilesIn(grid) }), [grid]);
  const isWalk = question === "walk";
  const exit = grid.thinWalls ? (
    <Key of="door">gap in the outer wall</Key>
  ) : (
    <Key of="edge">open cell on the edge</Key>
  );
  return (
    <ul class="notes detail">
      {question === "escape" && !hasDoor && <li>No door is painted, so every {exit} is an exit.</li>}
      {tiles.has(TILES.hole) && (
        <li>
          A <Key of="hole">hole</Key>{" "}
          {isWalk ? "is as good as a wall" : "makes a plan fail if any dot falls in"}.
        </li>
      )}
      {tiles.has(TILES.ice) && !isWalk && (
        <li>
          <Key of="ice">Ice</Key> carries a dot on, within the same move.
        </li>
      )}
      {tiles.has(TILES.twice) && (
        <li>
          A <Key of="twice">twice</Key> tile{" "}
          {isWalk ? "crumbles after its second visit" : "is plain floor here"}.
        </li>
      )}
      {Math.max(...tiles) >= TILES.east && (
        <li>
          A <Key of="east">one-way</Key> tile can be left only the way it points.
        </li>
      )}
    </ul>
  );
}

function tilesIn({ cells }: Grid): Set<number> {
  const tiles = new Set<number>();
  for (const value of cells) if (value & TILE) tiles.add(value & TILE);
  return tiles;
}
