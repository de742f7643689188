import { leapsOf } from "../check/corridors.js";
import { type BlindQuestion, BlindReplay, type ReplayOptions } from "../check/replay.js";
import { traceWalk, type WalkCheckOptions } from "../check/walk.js";
import { DOOR, type Grid, moveStrides, numberMoves, type Position, START } from "../maze/grid.js";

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
  /** Which of `START` and `DOOR` mean something under the rules. */
  readonly marks: number;
}

/** A picture follows a sample of the runners where all would take more single moves than these. */
const STRAGGLER_WORK = 10_000_000;
const ANIMATION_WORK = 200_000_000;
const MAX_FOLLOWED = 200_000;
/** Slides can make a route far longer than its plan. It is drawn up to this many cells. */
const MAX_ROUTE = 8_000_000;

/** An even sample of the starts, small enough that no maze and no plan make a picture slow. */
export function followedStarts(
  { starts }: BlindReplay,
  moves: Uint8Array,
  work = ANIMATION_WORK,
): Int32Array {
  const most = Math.min(MAX_FOLLOWED, Math.ceil(work / leapsOf(moves).moves.length));
  if (starts.length <= most) return starts;
  return new Int32Array(most).map((_, index) => starts[Math.floor((index * starts.length) / most)]);
}

export function describeRunners(replay: BlindReplay, followed: Int32Array, runners: Int32Array): string {
  const sample = followed === replay.starts ? "" : ` from ${followed.length} sampled starts`;
  return `possible positions${sample}: ${runners.length}`;
}

/** A start whose runner has not reached the goal before the last move or, if none is found, any start. */
function straggler({ cells }: Grid, replay: BlindReplay, moves: Uint8Array): number | undefined {
  const sample = followedStarts(replay, moves, STRAGGLER_WORK);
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
    const { freeStart, freeEnd, loop } = scene;
    const marks = (freeStart || loop ? 0 : START) | (freeEnd || loop ? 0 : DOOR);
    return {
      moves,
      flagged,
      marks,
      route: question && letters !== undefined ? traceWalk(grid, letters, scene).cells : [],
    };
  }
  const replay = new BlindReplay(grid, question, scene);
  const start = moves.length > 0 ? (flagged ?? straggler(grid, replay, moves)) : undefined;
  const route = start === undefined ? [] : blindRoute(grid, replay, start, moves);
  return { moves, flagged, marks: START | DOOR, replay, route };
}

/** After how many moves to show a frame: after each if `frames` allows, and else more often early on. */
export function frameTimes(moves: number, frames: number): number[] {
  if (moves <= frames) return Array.from({ length: moves + 1 }, (_, time) => time);
  return Array.from(
    { length: frames + 1 },
    (_, frame) => frame + Math.round((moves - frames) * (frame / frames) ** 3),
  );
}

/** Where the runners from `starts` stand at each of `times`. */
export function* runnersAt(
  replay: BlindReplay,
  starts: Int32Array,
  moves: Uint8Array,
  times: readonly number[],
): Generator<[time: number, runners: Int32Array]> {
  let runners = starts;
  for (const [frame, time] of times.entries()) {
    runners = replay.play(moves.subarray(times[frame - 1] ?? 0, time), runners).ends;
    yield [time, runners];
  }
}
