import { type BlindQuestion, BlindReplay, type ReplayOptions } from "../check/replay.js";
import { traceWalk, type WalkCheckOptions } from "../check/walk.js";
import { DOOR, type Grid, moveStrides, numberMoves, type Position } from "../maze/grid.js";

/** What a picture shows: a maze and, optionally, an answer on it. */
export interface Scene extends ReplayOptions, Omit<WalkCheckOptions, "steps" | "partial"> {
  readonly grid: Grid;
  readonly question?: BlindQuestion | "walk";
  /** A string of `E`, `N`, `S` and `W`. It need not work. */
  readonly moves?: string | null;
  /** A cell to point out. With a blind plan, the start whose route is drawn. */
  readonly flagged?: Position;
  /** Which of several mazes this is. */
  readonly label?: string;
}

/** A scene, worked out. */
export interface Staging {
  readonly moves: Uint8Array;
  /** Only for a blind question. */
  readonly replay?: BlindReplay;
  /** The cells that one runner passes: the walker, or one of the blind runners that take longest. */
  readonly route: ArrayLike<number>;
  readonly flagged?: number;
}

/** Choosing the runner to draw may take this many single moves. On a large maze it looks at a sample of them. */
const STRAGGLER_WORK = 10_000_000;
/** Slides can make a route far longer than its plan. It is drawn up to this many cells. */
const MAX_ROUTE = 8_000_000;

/** A start whose runner has not reached the goal before the last move or, if none is found, any start. */
function straggler({ cells }: Grid, replay: BlindReplay, moves: Uint8Array): number | undefined {
  const stride = Math.ceil((replay.starts.length * moves.length) / STRAGGLER_WORK);
  const sample = replay.starts.filter((_, index) => index % stride === 0);
  const { ends, originOf } = replay.play(moves.subarray(0, -1), sample);
  const late = ends.findIndex((cell) => !(cells[cell] & DOOR));
  return late < 0 ? sample[0] : originOf(late);
}

function blindRoute(grid: Grid, replay: BlindReplay, start: number, moves: Uint8Array): number[] {
  const strides = moveStrides(grid);
  const route = [start];
  let cell = start;
  for (const move of moves) {
    const { next, isOut } = replay.stepFrom(cell, move);
    while (cell !== next) {
      cell += strides[move];
      route.push(cell);
    }
    if (isOut || route.length > MAX_ROUTE) break;
  }
  return route;
}

export function stage(scene: Scene): Staging {
  const { grid, question } = scene;
  const letters = scene.moves ?? undefined;
  const moves = numberMoves(letters ?? "");
  const flagged = scene.flagged && scene.flagged.row * grid.cols + scene.flagged.col;
  if (question === undefined || question === "walk") {
    return {
      moves,
      flagged,
      route: question && letters !== undefined ? traceWalk(grid, letters, scene).cells : [],
    };
  }
  const replay = new BlindReplay(grid, question, scene);
  const start = moves.length > 0 ? (flagged ?? straggler(grid, replay, moves)) : undefined;
  return { moves, flagged, replay, route: start === undefined ? [] : blindRoute(grid, replay, start, moves) };
}

/** After how many moves to show a frame: after each if `frames` allows, and else more often early on. */
export function frameTimes(moves: number, frames: number): number[] {
  if (moves <= frames) return Array.from({ length: moves + 1 }, (_, time) => time);
  return Array.from(
    { length: frames + 1 },
    (_, frame) => frame + Math.round((moves - frames) * (frame / frames) ** 3),
  );
}

/** Where the runners stand at each of `times`. */
export function* runnersAt(
  replay: BlindReplay,
  moves: Uint8Array,
  times: readonly number[],
): Generator<[time: number, runners: Int32Array]> {
  let runners = replay.starts;
  for (const [frame, time] of times.entries()) {
    runners = replay.play(moves.subarray(times[frame - 1] ?? 0, time), runners).ends;
    yield [time, runners];
  }
}
