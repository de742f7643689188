import { type BlindQuestion, BlindReplay, type ReplayOptions } from "../check/replay.js";
import { traceWalk } from "../check/walk.js";
import { DOOR, type Grid, numberMoves, type Position, step } from "../maze/grid.js";

/** What a picture shows: a maze and, optionally, an answer on it. */
export interface Scene extends ReplayOptions {
  readonly grid: Grid;
  readonly question?: BlindQuestion | "walk";
  /** A string of `E`, `N`, `S` and `W`. It need not work. */
  readonly moves?: string | null;
  /** A cell to point out. With a blind plan, the start whose route is drawn. */
  readonly flagged?: Position;
}

/** A scene, worked out. */
export interface Staging {
  readonly moves: Uint8Array;
  /** Only for a blind question. */
  readonly replay?: BlindReplay;
  /** The cells that one runner passes: the walker, or a blind runner that needs the whole plan. */
  readonly route: ArrayLike<number>;
  readonly flagged?: number;
}

/** A start whose runner has not reached the goal before the last move. */
function straggler({ cells }: Grid, replay: BlindReplay, moves: Uint8Array): number | undefined {
  const { ends, origins } = replay.play(moves.subarray(0, -1));
  return origins[
    Math.max(
      0,
      ends.findIndex((cell) => !(cells[cell] & DOOR)),
    )
  ];
}

function blindRoute(grid: Grid, start: number, moves: Uint8Array, exits: ReadonlySet<number>): number[] {
  const route = [start];
  for (let index = 0, cell = start; index < moves.length && !exits.has(cell); index++) {
    const next = step(grid, cell, moves[index]);
    if (next !== cell) route.push(next);
    cell = next;
  }
  return route;
}

export function stage(scene: Scene): Staging {
  const { grid, question } = scene;
  const letters = scene.moves ?? undefined;
  const moves = numberMoves(letters ?? "");
  const flagged = scene.flagged && scene.flagged.row * grid.cols + scene.flagged.col;
  if (question === undefined || question === "walk") {
    return { moves, flagged, route: question && letters !== undefined ? traceWalk(grid, letters).cells : [] };
  }
  const replay = new BlindReplay(grid, question, scene);
  const start = moves.length > 0 ? (flagged ?? straggler(grid, replay, moves)) : undefined;
  const exits = new Set(question === "escape" && !replay.leavesByGaps ? replay.goals : []);
  return { moves, flagged, replay, route: start === undefined ? [] : blindRoute(grid, start, moves, exits) };
}

/** After how many moves to show a frame: after each if `frames` allows, and else more often early on. */
export function frameTimes(moves: number, frames: number): number[] {
  if (moves <= frames) return Array.from({ length: moves + 1 }, (_, time) => time);
  return Array.from(
    { length: frames + 1 },
    (_, frame) => frame + Math.round((moves - frames) * (frame / frames) ** 2),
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
