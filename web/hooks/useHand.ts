import { useMemo, useState } from "preact/hooks";
import { contains, MOVE_LETTERS, type Position, positionOf } from "../../src/maze/grid.js";
import type { Helm } from "../board/useSteering.js";
import { beside, cellOf } from "../model/edit.js";
import { beginsWith, type Ending, endingOf, extended, lineBetween, sequelOf } from "../model/hand.js";
import type { Route, Standing } from "../model/knowledge.js";
import { type Puzzle, stepsOf } from "../model/puzzle.js";
import type { Scene, Stage } from "../model/scene.js";
import { Notebook } from "../solving/notebook.js";
import type { Answers } from "./useAnswers.js";
import type { Player } from "./usePlayback.js";
import { type Effort, useSearch } from "./useSearch.js";

/** A try by hand. */
export interface Hand extends Helm {
  readonly ending: Ending;
  /** Whether it can still be won, and the search for that. */
  readonly outlook: Standing;
  readonly effort?: Effort;
  /** Whether the visitor has asked for a hint at this point, and the move that it names. */
  readonly wantsHint: boolean;
  readonly hint?: number;
  askHint(): void;
  /** Set until a walk has its start. The arrows then move a pointer, and this begins the walk there. */
  readonly begin?: () => void;
}

interface Table {
  readonly puzzle: Puzzle;
  readonly answers: Answers;
  readonly player: Player;
  readonly stage: Stage;
  readonly scene: Scene;
}

export function useHand(table: Table): Hand | undefined {
  const { puzzle, answers, player, stage, scene } = table;
  const { grid } = puzzle;
  const { route, control } = player;
  const isOn = player.mode === "by-hand";
  const seeksLongest = stepsOf(puzzle) === undefined && !puzzle.cover;
  const ending = useMemo(
    () => (isOn ? endingOf(scene, answers.length, seeksLongest) : undefined),
    [isOn, scene, answers.length],
  );
  const { way, outlook, effort } = useOutlook(table, isOn && !ending);
  const [askedAt, askAt] = useState<Route>();
  const [pointer, point] = useState<Position>();
  if (!isOn) return undefined;

  const cells = scene.kind === "walk" ? scene.cells : undefined;
  const head = cells?.length ? positionOf(grid, cells[cells.length - 1]) : undefined;
  const wantsHint = askedAt === route;
  const common = { ending, outlook, effort, wantsHint, traces: cells !== undefined };
  if (cells && !head) {
    const shown = pointer && contains(grid, pointer) ? pointer : undefined;
    const reach = (start?: Position): void => {
      if (start && stage.canBeginAt(start)) control({ kind: "steer", route: { start, moves: "" } });
    };
    const press = (move: number): void => {
      const next = shown ? beside(shown, move) : { row: 0, col: 0 };
      if (contains(grid, next)) point(next);
    };
    return {
      ...common,
      hinted: shown,
      reach,
      press,
      begin: () => reach(shown),
      askHint: () => point(way?.start),
    };
  }

  const letter = wantsHint ? way?.moves[route.moves.length] : undefined;
  const hint = letter ? MOVE_LETTERS.indexOf(letter) : undefined;
  const go = (move: number, times: number): boolean => {
    const next = ending ? route : extended(stage, route, move, times);
    if (next !== route) control({ kind: "steer", route: next });
    return next !== route;
  };
  return {
    ...common,
    hint,
    hinted: head && hint !== undefined ? beside(head, hint) : undefined,
    askHint: () => askAt(route),
    press: (move) => void go(move, 1),
    reach(position: Position): void {
      const line = head && lineBetween(head, position);
      if (line && !go(...line) && cells?.at(-2) === cellOf(grid, position)) control({ kind: "take-back" });
    },
  };
}

/** Looks for a `way` to win that begins with the visitor's moves, unless one is known. */
function useOutlook(
  { puzzle, answers: { best, length }, player: { route }, scene }: Table,
  isAsked: boolean,
): { way?: Route; outlook: Standing; effort?: Effort } {
  const ways = useMemo(() => [] as Route[], [puzzle, length]);
  const known = [best, ...ways].find((way) => way && beginsWith(way, route));
  const isOpen = isAsked && !known;
  const sequel = useMemo(() => (isOpen ? sequelOf(puzzle, scene, route.moves) : undefined), [isOpen, scene]);
  const notebook = Notebook.of(sequel?.subject ?? { grid: puzzle.grid });
  const solver = puzzle.question === "walk" ? "steps" : "blind";
  const steps = length === undefined ? undefined : length - (sequel?.made.length ?? 0);
  const effort = useSearch(notebook, solver, sequel !== undefined, steps);
  if (!sequel) return { way: known, outlook: known ? "feasible" : "undecided" };

  const result = notebook.find(solver, steps)?.result;
  if (!result || result.moves === null) {
    return { outlook: result?.status === "impossible" ? "impossible" : "undecided", effort };
  }
  const way = { start: route.start, moves: sequel.made + result.moves };
  // A blind plan that is not proven may still get shorter.
  if (result.status !== "feasible") ways.push(way);
  return { way, outlook: "feasible", effort };
}
