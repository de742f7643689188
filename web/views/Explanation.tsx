import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { DOOR } from "../../src/maze/grid.js";
import { hasMark } from "../model/marks.js";
import type { Puzzle } from "../model/puzzle.js";

/** The question in words, with the rules that are in play. */
export function Explanation({
  puzzle,
  children,
}: {
  puzzle: Puzzle;
  children: ComponentChildren;
}): JSX.Element {
  const { grid, question } = puzzle;
  const hasDoor = useMemo(() => hasMark(grid, DOOR), [grid]);
  const [setting, ask] = question === "walk" ? walkWords(puzzle) : blindWords(puzzle, hasDoor);
  return (
    <p>
      {setting} <strong>{ask}</strong> {children}
    </p>
  );
}

/** A word, with the shape that stands for it in the maze. */
export function Key({ of, children }: { of: string; children: string }): JSX.Element {
  return (
    <b class="key">
      <span class={`swatch swatch-${of}`} />
      {children}
    </b>
  );
}

type Words = [setting: ComponentChildren, ask: ComponentChildren];

function blindWords({ grid, question, slide }: Puzzle, hasDoor: boolean): Words {
  const dots = <Key of="runner">dots</Key>;
  if (question === "gather") {
    const stopping = slide ? "slide until a wall stops them" : "walls just stop them";
    return [
      <>
        All the {dots} obey the same list of moves, and {stopping}.
      </>,
      <>
        What is the shortest list that brings them all{" "}
        {hasDoor ? (
          <>
            onto a <Key of="door">door</Key>
          </>
        ) : (
          "to one cell"
        )}
        ?
      </>,
    ];
  }
  return [
    <>
      You are on one of the {dots}, in the dark, and cannot tell which.{" "}
      {slide ? "You slide until a wall stops you." : "Walls just stop you."}
    </>,
    <>
      What is the shortest list of moves that is sure to reach an{" "}
      <Key of={hasDoor || grid.thinWalls ? "door" : "edge"}>exit</Key>?
    </>,
  ];
}

function walkWords({ freeStart, freeEnd, loop, cover }: Puzzle): Words {
  const door = <Key of="door">door</Key>;
  const hasDoor = !freeEnd && !loop;
  const freedom = [freeStart && "begin", freeEnd && "stop"].filter(Boolean).join(" and ");
  const ending = loop ? "and come back to its first cell" : hasDoor && <>and end on the {door}</>;
  const timely = loop
    ? "For which T can it be back on its first cell just in time?"
    : hasDoor
      ? "For which T can the runner be there just in time?"
      : "For which T can it last just T seconds?";
  return [
    <>
      The floor crumbles behind the <Key of="runner">runner</Key>, who can never stand still.
      {freedom && ` It may ${freedom} anywhere.`}
      {hasDoor && !cover && <> The {door} opens only at second T.</>}
    </>,
    cover ? <>Can it crumble all the floor{ending && <> {ending}</>}?</> : timely,
  ];
}
