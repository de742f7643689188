import { BlindReplay } from "../../src/check/replay.js";
import { traceWalk } from "../../src/check/walk.js";
import { DOOR, numberMoves, type Position, START } from "../../src/maze/grid.js";
import { cellOf, isGround } from "./edit.js";
import type { Route } from "./knowledge.js";
import { hasMark } from "./marks.js";
import { type Puzzle, rulesOf } from "./puzzle.js";
import { settingOf } from "./setting.js";
import { counted, figure } from "./words.js";

/** What the marks of a maze mean under its question. */
export interface Goals {
  /** Whether a cell is an exit only because no door is painted. */
  isOpenEdge(cell: number): boolean;
  /** Whether the way out is through the gaps in a thin outer wall. */
  readonly byGaps: boolean;
  /** The bits of the marks that the rules take for plain floor. */
  readonly idleMarks: number;
}

export interface BlindScene {
  readonly kind: "blind";
  readonly moves: Uint8Array;
  readonly replay: BlindReplay;
  /** What to say once the plan has done its work. */
  readonly arrival: string;
  runnersAfter(made: number): Int32Array;
}

export interface WalkScene {
  readonly kind: "walk";
  /** The cells of the walk, from its start up to its first illegal move. None until it has a start. */
  readonly cells: Int32Array;
  /** Whether it is a whole walk under the rules, whatever its length. */
  readonly isWhole: boolean;
  /** Whether it has ended against the rules. */
  readonly isOver: boolean;
  /** What to say at the end of a whole walk. */
  readonly arrival: string;
}

/** A list of moves, played out on a maze. */
export type Scene = BlindScene | WalkScene;

/** Sets any route on one puzzle. */
export interface Stage {
  readonly goals: Goals;
  sceneOf(route: Route): Scene;
  canBeginAt(position: Position): boolean;
}

const MAX_SNAPSHOTS = 256;
const NO_WALK: WalkScene = {
  kind: "walk",
  cells: new Int32Array(),
  isWhole: false,
  isOver: false,
  arrival: "",
};

export function stageOf(puzzle: Puzzle): Stage {
  const { grid, question } = puzzle;
  if (question === "walk") return walkStage(puzzle);
  const replay = new BlindReplay(grid, question, rulesOf(puzzle));
  const byGaps = replay.leavesByGaps;
  const edge = new Uint8Array(grid.cells.length);
  if (!byGaps && !hasMark(grid, DOOR)) for (const cell of replay.goals) edge[cell] = 1;
  const gathered = replay.meetsAnywhere ? "gathered" : "on a door";
  const everyone = replay.skipped > 0 ? `All but the ${figure(replay.skipped)} left out are` : "Everyone is";
  const arrival =
    replay.kept === 0 ? "No start is left" : `${everyone} ${question === "escape" ? "out" : gathered}`;
  return {
    goals: { isOpenEdge: (cell) => edge[cell] === 1, byGaps, idleMarks: 0 },
    sceneOf(route: Route): BlindScene {
      const moves = numberMoves(route.moves);
      return { kind: "blind", moves, replay, arrival, runnersAfter: scrubber(replay, moves) };
    },
    canBeginAt: () => false,
  };
}

function walkStage(puzzle: Puzzle): Stage {
  const { grid, freeStart, freeEnd, loop } = puzzle;
  const setting = settingOf(puzzle);
  const idleMarks = (freeStart || loop ? START : 0) | (freeEnd || loop ? DOOR : 0);
  const arrival = loop ? "The loop is closed" : freeEnd ? "" : "At the door";
  return {
    goals: { isOpenEdge: () => false, byGaps: false, idleMarks },
    sceneOf({ moves, start = setting.start }: Route): WalkScene {
      if (setting.fault || !start) return NO_WALK;
      const { cells, verdict } = traceWalk(grid, moves, { ...rulesOf(puzzle), start, partial: true });
      return {
        kind: "walk",
        cells,
        isWhole: verdict.valid && !!verdict.complete,
        isOver: !verdict.valid,
        arrival,
      };
    },
    canBeginAt(position: Position): boolean {
      const value = grid.cells[cellOf(grid, position)];
      return idleMarks & START ? isGround(value) && !(value & DOOR & ~idleMarks) : (value & START) !== 0;
    },
  };
}

export function describeScene(scene: Scene, made: number): string {
  if (scene.kind === "walk") return scene.isWhole && made === scene.cells.length - 1 ? scene.arrival : "";
  const runners = scene.runnersAfter(made);
  return scene.replay.isDone(runners) ? scene.arrival : counted(runners.length, "possible place");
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
