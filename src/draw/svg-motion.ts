import type { BlindReplay } from "../check/replay.js";
import { type Grid, MOVE_WORDS, moveStrides } from "../maze/grid.js";
import { routePath } from "./paths.js";
import { describeRunners, followedStarts, frameTimes, runnersAt } from "./scene.js";
import { cellLayer, round } from "./svg-maze.js";
import { animation, PICTURE } from "./svg-style.js";

/** An answer as SVG: what lies below the walls and above them, in cells, its notes, and what moves them. */
export interface Layers {
  readonly below?: string;
  readonly above: string;
  /** Elements for the line of text below the maze. */
  readonly notes?: string;
  readonly rules?: string;
}

/** Up to these sizes every move is shown, with runners that glide. */
const MAX_GLIDING_MOVES = 200;
const MAX_GLIDING_RUNNERS = 1000;
const SAMPLED_FRAMES = 60;
const MAX_ROUTE_POINTS = 30_000;
const PAUSE_SECONDS = 1.5;
/** A runner glides `--by` cells. */
const OFFSETS = ["var(--by),0", "0,calc(-1*var(--by))", "0,var(--by)", "calc(-1*var(--by)),0"];

function secondsFor(moves: number): number {
  return Math.min(0.5 * moves, 6 + 0.12 * moves, 24);
}

function strideFor(route: ArrayLike<number>): number {
  return Math.ceil(route.length / MAX_ROUTE_POINTS);
}

/** The runners, by how many cells `move` takes them. One that leaves by a gap goes a cell beyond it. */
function byDistance(
  grid: Grid,
  replay: BlindReplay,
  runners: Int32Array,
  move: number,
): Map<number, number[]> {
  const stride = moveStrides(grid)[move];
  const groups = new Map<number, number[]>();
  for (const cell of runners) {
    const { next, isOut } = replay.stepFrom(cell, move);
    const distance = (next - cell) / stride + Number(isOut && replay.leavesByGaps);
    if (!groups.get(distance)?.push(cell)) groups.set(distance, [cell]);
  }
  return groups;
}

/** A flip book: each frame shows for its turn, in which the runners that can make the next move glide on. */
export function blindLayers(
  grid: Grid,
  replay: BlindReplay,
  moves: Uint8Array,
  route: ArrayLike<number>,
  unit: number,
): Layers {
  const dots = (cells: Int32Array | number[]): string => cellLayer(grid, cells, "runner", 0.5 * unit);
  if (route.length === 0) return { above: cellLayer(grid, replay.starts, "runner", 0.3 * unit) };
  const line = `<path class="wayout-runner" stroke-width="${round(0.14 * unit)}" d="${routePath(grid, route, strideFor(route))}"/>`;
  const starts = cellLayer(grid, replay.starts, "runner", 0.22 * unit);
  let above = `<g class="wayout-still"><g opacity=".6">${starts}</g>${line}${dots([route[0]])}</g>`;
  let notes = `<text class="wayout-still">The dots are the starts, and the line is the route of one runner.</text>`;

  const glides = moves.length <= MAX_GLIDING_MOVES && replay.starts.length <= MAX_GLIDING_RUNNERS;
  const times = frameTimes(moves.length, glides ? moves.length : SAMPLED_FRAMES);
  const turn = secondsFor(times.length) / times.length;
  const cycle = turn * times.length + PAUSE_SECONDS;
  let frame = 0;
  const followed = followedStarts(replay, moves);
  for (const [time, runners] of runnersAt(replay, followed, moves, times)) {
    const isLast = time === moves.length;
    const timing = `class="wayout-moving wayout-${isLast ? "last" : "frame"}" style="--at:${isLast ? 0 : round(turn * frame++)}s"`;
    const word = glides && !isLast ? MOVE_WORDS[moves[time]] : undefined;
    const glide = ([distance, cells]: [number, number[]]): string =>
      distance === 0
        ? dots(cells)
        : `<g class="wayout-${word}" style="--by:${distance}px">${dots(cells)}</g>`;
    const shown = word
      ? Array.from(byDistance(grid, replay, runners, moves[time]), glide).join("")
      : dots(runners);
    above += `\n<g ${timing}>${shown}</g>`;
    const action = word ? `Move ${time + 1} of ${moves.length}: ${word}` : `After ${time} of ${moves.length}`;
    notes += `<text ${timing}>${action} · ${describeRunners(replay, followed, runners)}</text>`;
  }
  return { above, notes, rules: flipBookRules(cycle, (100 * turn) / cycle, times.length - 1) };
}

/** Each of `frames` shows for `share` percent of the cycle, and the last state for the rest. */
function flipBookRules(cycle: number, share: number, frames: number): string {
  const repeat = `${round(cycle)}s var(--at) infinite`;
  const gliding = (move: number): string =>
    `${round(0.3 * share)}%{transform:none}${round(share)}%,to{transform:translate(${OFFSETS[move]})}`;
  return [
    animation(
      "frame",
      `${repeat} step-end`,
      `from{visibility:visible}${round(share)}%,to{visibility:hidden}`,
    ),
    animation("last", `${repeat} step-end`, `${round(share * frames)}%,to{visibility:visible}`),
    ...MOVE_WORDS.map((word, move) => animation(word, `${repeat} ease-in-out`, gliding(move))),
  ].join("");
}

/** One path, drawn three times: as the floor that has gone, as the route, and as a dash that is the runner. */
export function walkLayers(grid: Grid, route: ArrayLike<number>, unit: number): Layers {
  const stride = strideFor(route);
  const moves = route.length - 1;
  const seconds = secondsFor(moves);
  const arrival = round((100 * seconds) / (seconds + PAUSE_SECONDS));
  const use = (classes: readonly string[], width: number): string =>
    `<use href="#${PICTURE}-walk" class="${classes.map((name) => `wayout-${name}`).join(" ")}" stroke-width="${round(width)}"/>`;
  const path = `<defs><path id="${PICTURE}-walk" pathLength="1000" d="${routePath(grid, route, stride)}"/></defs>`;
  // Offsets count down to the arrival, since Safari is reported to ignore negative ones.
  const dash = (name: string, dashes: string, from: number, to: number): string =>
    animation(
      name,
      `${round(seconds + PAUSE_SECONDS)}s linear infinite`,
      `from{stroke-dashoffset:${from}}${arrival}%,to{stroke-dashoffset:${to}}`,
      `visibility:visible;stroke-dasharray:${dashes};`,
    );
  return {
    below: path + use(["void", "trail"], stride === 1 ? 1 : 0.5 * unit),
    above:
      use(["runner", "trail"], stride === 1 ? 0.2 * Math.sqrt(unit) : 0.1 * unit) +
      use(["runner", "moving", "head"], 0.6 * unit),
    rules:
      moves > 0 ? dash("trail", "1000 2000", 1000, 0) + dash("head", ".001 2000", 2000, 1000.1) : undefined,
  };
}
