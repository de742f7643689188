import {
  DOOR,
  EAST,
  MOVE_LETTERS,
  NORTH,
  type Position,
  positionOf,
  SOUTH,
  START,
  WEST,
} from "../../src/maze/grid.js";
import type { Subject } from "../solving/notebook.js";
import { beside, cellOf } from "./edit.js";
import type { Route } from "./knowledge.js";
import { withMark, withoutMarks } from "./marks.js";
import { type Puzzle, rulesOf } from "./puzzle.js";
import type { Scene, Stage } from "./scene.js";

/** How a try by hand stands by the rules alone. */
export type Ending = "won" | "lost" | undefined;

/** `length` is what a walk must last. With `orMore`, a longer one wins too. */
export function endingOf(scene: Scene, length = 0, orMore = false): Ending {
  if (scene.kind === "blind") {
    const runners = scene.runnersAfter(scene.moves.length);
    if (runners.some((cell) => scene.replay.isLost(cell))) return "lost";
    return scene.replay.isDone(runners) ? "won" : undefined;
  }
  const made = scene.cells.length - 1;
  if (scene.isWhole && (orMore ? made >= length : made === length)) return "won";
  return scene.isOver || (!orMore && made >= length) ? "lost" : undefined;
}

/** The route with `move` made up to `times` times more, as far as the rules allow. */
export function extended(stage: Stage, route: Route, move: number, times = 1): Route {
  const moves = route.moves + MOVE_LETTERS[move].repeat(times);
  const scene = stage.sceneOf({ start: route.start, moves });
  const made = scene.kind === "walk" ? scene.cells.length - 1 : moves.length;
  return made > route.moves.length ? { start: route.start, moves: moves.slice(0, made) } : route;
}

/** The move that leads straight from one cell toward another, and how often it must be made. */
export function lineBetween(from: Position, to: Position): [move: number, times: number] | undefined {
  const [down, across] = [to.row - from.row, to.col - from.col];
  if (down === 0 && across !== 0) return [across > 0 ? EAST : WEST, Math.abs(across)];
  return across === 0 && down !== 0 ? [down > 0 ? SOUTH : NORTH, Math.abs(down)] : undefined;
}

export function beginsWith(whole: Route, { start, moves }: Route): boolean {
  const isSameStart = !start || (whole.start?.row === start.row && whole.start.col === start.col);
  return isSameStart && whole.moves.startsWith(moves);
}

/** A question whose answer, put after `made`, goes on from a half-played route. */
export interface Sequel {
  readonly subject: Subject;
  readonly made: string;
}

/** The library goes on only from a maze's one start, so the cell where the visitor began becomes that. */
export function sequelOf(puzzle: Puzzle, scene: Scene, moves: string): Sequel | undefined {
  const { grid, question, freeEnd, loop, cover } = puzzle;
  if (question !== "walk") {
    return { subject: { grid, goal: question, ...rulesOf(puzzle), after: moves }, made: "" };
  }
  const first = scene.kind === "walk" ? scene.cells[0] : undefined;
  if (first === undefined || (loop && moves === "")) return undefined;
  if (!loop) {
    const started = withMark(withoutMarks(grid, START), "start", first);
    return { subject: { grid: started, freeEnd, cover, after: moves }, made: "" };
  }
  // After its first move, a loop is a walk back to its first cell.
  const second = cellOf(grid, beside(positionOf(grid, first), MOVE_LETTERS.indexOf(moves[0])));
  const opened = withMark(withMark(withoutMarks(grid, START | DOOR), "door", first), "start", second);
  return { subject: { grid: opened, cover, after: moves.slice(1) }, made: moves[0] };
}
