import { BlindReplay } from "../../src/check/replay.js";
import { traceWalk } from "../../src/check/walk.js";
import { DOOR, type Grid, numberMoves, type Position } from "../../src/maze/grid.js";
import { marksFault } from "./marks.js";
import type { Puzzle } from "./puzzle.js";

/** Where the runner is headed. It depends on the puzzle, and not on the plan. */
export interface Goals {
  /** True of every exit and door, marked or not. */
  isDoor(cell: number): boolean;
  /** Whether the way out is through the gaps in a thin outer wall. */
  readonly byGaps: boolean;
}

export interface BlindScene {
  readonly kind: "blind";
  readonly goals: Goals;
  readonly moves: Uint8Array;
  /** A start that makes every plan fail. */
  readonly cutOff?: Position;
  runnersAfter(made: number): Int32Array;
  isSolvedAfter(made: number): boolean;
  /** Whether `move` takes the runner on `cell` out of the maze. */
  leaves(cell: number, move: number): boolean;
}

export interface WalkScene {
  readonly kind: "walk";
  readonly goals: Goals;
  /** The cells of the walk, from the start on. None if the maze has no single start and door. */
  readonly cells: Int32Array;
}

/** A list of moves, played out on a maze. */
export type Scene = BlindScene | WalkScene;

/** Sets any list of moves on one puzzle. */
type Stage = (moves: string, cutOff?: Position) => Scene;

const MAX_SNAPSHOTS = 256;

export function stageOf({ grid, question, skipUnreachable }: Puzzle): Stage {
  if (question === "walk") return walkStage(grid);
  const replay = new BlindReplay(grid, question, { skipUnreachable });
  const byGaps = replay.leavesByGaps;
  const doors = new Uint8Array(grid.cells.length);
  if (!byGaps) for (const cell of replay.goals) doors[cell] = 1;
  const goals = { isDoor: (cell: number): boolean => doors[cell] === 1, byGaps };
  const leaves = (cell: number, move: number): boolean => replay.stepFrom(cell, move).isOut;

  return (letters, cutOff) => {
    const moves = numberMoves(letters);
    const runnersAfter = scrubber(replay, moves);
    const isSolvedAfter = (made: number): boolean => replay.isDone(runnersAfter(made));
    return { kind: "blind", goals, moves, cutOff, runnersAfter, isSolvedAfter, leaves };
  };
}

function walkStage(grid: Grid): Stage {
  const goals = { isDoor: (cell: number): boolean => (grid.cells[cell] & DOOR) !== 0, byGaps: false };
  const fault = marksFault(grid);
  return (moves) => ({ kind: "walk", goals, cells: fault ? new Int32Array() : traceWalk(grid, moves).cells });
}

/** Finds the runners after any number of moves, from the last answer or from the nearest snapshot before. */
function scrubber(replay: BlindReplay, moves: Uint8Array): (made: number) => Int32Array {
  const spacing = Math.max(16, Math.ceil(moves.length / MAX_SNAPSHOTS));
  const snapshots = [replay.starts];
  let at = 0;
  let runners = replay.starts;
  return (made) => {
    const nearest = Math.min(Math.floor(made / spacing), snapshots.length - 1);
    if (made < at || at < nearest * spacing) [at, runners] = [nearest * spacing, snapshots[nearest]];
    while (at < made) {
      const next = Math.min(made, at - (at % spacing) + spacing);
      runners = replay.play(moves.subarray(at, next), runners).ends;
      at = next;
      if (at === snapshots.length * spacing) snapshots.push(runners.slice());
    }
    return runners;
  };
}
