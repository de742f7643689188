import type { BlindReplay } from "../check/replay.js";
import { GAP_SHIFT, type Grid, MOVE_WORDS } from "../maze/grid.js";
import { routePath } from "./paths.js";
import { frameTimes, runnersAt } from "./scene.js";
import { cellLayer, round } from "./svg-maze.js";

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
const OFFSETS = ["1px,0", "0,-1px", "0,1px", "-1px,0"];

function secondsFor(moves: number): number {
  return Math.min(0.5 * moves, 6 + 0.12 * moves, 24);
}

function strideFor(route: ArrayLike<number>): number {
  return Math.ceil(route.length / MAX_ROUTE_POINTS);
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
  const line = `<path class="runner" stroke-width="${round(0.14 * unit)}" d="${routePath(grid, route, strideFor(route))}"/>`;
  const starts = cellLayer(grid, replay.starts, "runner", 0.22 * unit);
  let above = `<g class="still"><g opacity=".6">${starts}</g>${line}${dots([route[0]])}</g>`;
  let notes = `<text class="still">The dots are the starts, and the line is the route of one runner.</text>`;

  const glides = moves.length <= MAX_GLIDING_MOVES && replay.starts.length <= MAX_GLIDING_RUNNERS;
  const times = frameTimes(moves.length, glides ? moves.length : SAMPLED_FRAMES);
  const turn = secondsFor(times.length) / times.length;
  const cycle = turn * times.length + PAUSE_SECONDS;
  let frame = 0;
  for (const [time, runners] of runnersAt(replay, moves, times)) {
    const isLast = time === moves.length;
    const timing = `class="moving ${isLast ? "last" : "frame"}" style="--at:${isLast ? 0 : round(turn * frame++)}s"`;
    const move = moves[time];
    const ways = glides && !isLast ? (replay.leavesByGaps ? 1 + (1 << GAP_SHIFT) : 1) << move : 0;
    const staying = dots(ways ? runners.filter((cell) => !(grid.cells[cell] & ways)) : runners);
    const gliding = ways ? dots(runners.filter((cell) => grid.cells[cell] & ways)) : "";
    above += `\n<g ${timing}>${staying}${gliding && `<g class="${MOVE_WORDS[move]}">${gliding}</g>`}</g>`;
    const action = ways
      ? `Move ${time + 1} of ${moves.length}: ${MOVE_WORDS[move]}`
      : `After ${time} of ${moves.length}`;
    notes += `<text ${timing}>${action} · possible positions: ${runners.length}</text>`;
  }
  return { above, notes, rules: flipBookRules(cycle, (100 * turn) / cycle, times.length - 1) };
}

/** Each of `frames` shows for `share` percent of the cycle, and the last state for the rest. */
function flipBookRules(cycle: number, share: number, frames: number): string {
  const repeat = `${round(cycle)}s var(--at) infinite`;
  const gliding = MOVE_WORDS.map(
    (word, move) =>
      `.${word}{animation:${word} ${repeat} ease-in-out}` +
      `@keyframes ${word}{${round(0.3 * share)}%{transform:none}${round(share)}%,to{transform:translate(${OFFSETS[move]})}}`,
  );
  return `
.frame{animation:frame ${repeat} step-end}@keyframes frame{from{visibility:visible}${round(share)}%,to{visibility:hidden}}
.last{animation:last ${repeat} step-end}@keyframes last{${round(share * frames)}%,to{visibility:visible}}
${gliding.join("\n")}`;
}

/** One path, drawn three times: as the floor that has gone, as the route, and as a dash that is the runner. */
export function walkLayers(grid: Grid, route: ArrayLike<number>, unit: number): Layers {
  const stride = strideFor(route);
  const moves = route.length - 1;
  const seconds = secondsFor(moves);
  const arrival = round((100 * seconds) / (seconds + PAUSE_SECONDS));
  const use = (classes: string, width: number): string =>
    `<use href="#walk" class="${classes}" stroke-width="${round(width)}"/>`;
  const path = `<defs><path id="walk" pathLength="1000" d="${routePath(grid, route, stride)}"/></defs>`;
  const rules = `
.trail,.head{visibility:visible;animation:trail ${round(seconds + PAUSE_SECONDS)}s linear infinite}
.trail{stroke-dasharray:1000 2000}.head{stroke-dasharray:.001 2000;animation-name:head}
@keyframes trail{from{stroke-dashoffset:1000}${arrival}%,to{stroke-dashoffset:0}}
@keyframes head{from{stroke-dashoffset:0}${arrival}%,to{stroke-dashoffset:-999.9}}`;
  return {
    below: path + use("void trail", stride === 1 ? 1 : 0.5 * unit),
    above:
      use("runner trail", stride === 1 ? 0.2 * Math.sqrt(unit) : 0.1 * unit) +
      use("runner moving head", 0.6 * unit),
    rules: moves > 0 ? rules : undefined,
  };
}
