import { DOOR, FLOOR, type Grid, numberMoves, START, spellMoves } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import { DEFAULT_TIME_LIMIT, type SolveOptions, type StopCause } from "../run/options.js";
import { Run, solve } from "../run/run.js";
import { NONE } from "./graph.js";
import type { WalkResult } from "./result.js";
import { stepsSolver } from "./steps.js";
import { type Survey, surveyMaze } from "./survey.js";

export type ListOptions = Omit<SolveOptions<WalkResult>, "onProgress">;

/** Thrown where a limit stops `listWalks`, since a list that just ended would pass for complete. */
export class LimitError extends Error {
  override readonly name = "LimitError";
  readonly stoppedBy: StopCause;

  constructor(stoppedBy: StopCause) {
    super(`the ${stoppedBy} limit was reached before the next walk was found or ruled out`);
    this.stoppedBy = stoppedBy;
  }
}

/** With this few moves left, trying them all costs less than asking whether any will do. */
const FEW_MOVES = 12;

/**
 * Every walk of exactly `steps` moves, once each and in no set order, found as they are asked for. The limits
 * apply to the wait for each walk. Throws `LimitError` if one is reached.
 */
export function listWalks(maze: Maze, steps: number, options: ListOptions = {}): Generator<string, void> {
  const grid = Maze.gridOf(maze);
  return generate(grid, steps, options, stepsSolver.initial({ grid, steps }));
}

function* generate(
  grid: Grid,
  steps: number,
  options: ListOptions,
  known: WalkResult,
): Generator<string, void> {
  const first = walkOrNull(grid, steps, options);
  if (first === null) return;
  yield first;
  // This same survey has just fitted the limits.
  const survey = surveyMaze(grid, new Run(stepsSolver, known, { ...options, timeLimit: Infinity }));
  const walker = new Walker(survey as Survey, first, options);
  while (walker.findNext()) yield spellMoves(walker.moves);
}

function walkOrNull(grid: Grid, steps: number, options: ListOptions): string | null {
  const result = solve(stepsSolver, { grid, steps }, options);
  if (result.status === "unknown") throw new LimitError(result.stoppedBy ?? "time");
  return result.moves;
}

/** A depth-first search that enters a long branch only along a walk that is known to finish it. */
class Walker {
  readonly moves: Uint8Array;
  readonly #survey: Survey;
  readonly #options: ListOptions;
  readonly #cells: Int32Array;
  /** For each depth, a bit for each move that was tried there. */
  readonly #tried: Uint8Array;
  readonly #isCrumbled: Uint8Array;
  #depth = 0;

  constructor(survey: Survey, first: string, options: ListOptions) {
    this.moves = new Uint8Array(first.length);
    this.#survey = survey;
    this.#options = options;
    this.#cells = new Int32Array(first.length + 1).fill(survey.graph.start);
    this.#tried = new Uint8Array(first.length + 1);
    this.#isCrumbled = new Uint8Array(survey.graph.size);
    for (const move of numberMoves(first)) this.#advance(move);
  }

  /** Leaves the next walk in `moves`, or returns false. */
  findNext(): boolean {
    const deadlineMs = performance.now() + (this.#options.timeLimit ?? DEFAULT_TIME_LIMIT) * 1000;
    for (;;) {
      const move = this.#untriedMove();
      if (move === NONE) {
        if (this.#depth === 0) return false;
        this.#retreat();
        continue;
      }
      this.#advance(move);
      if (this.moves.length - this.#depth > FEW_MOVES) {
        const rest = this.#findRest(deadlineMs);
        if (rest === null) this.#retreat();
        else for (const next of numberMoves(rest)) this.#advance(next);
      }
      if (this.#depth === this.moves.length) return true;
    }
  }

  #untriedMove(): number {
    const { graph, toDoor } = this.#survey;
    const left = this.moves.length - this.#depth - 1;
    for (let move = 0; move < 4; move++) {
      const cell = graph.next[this.#cells[this.#depth] * 4 + move];
      if (cell === NONE || this.#isCrumbled[cell] || (this.#tried[this.#depth] >> move) & 1) continue;
      if (cell === graph.door ? left === 0 : toDoor[cell] <= left) return move;
    }
    return NONE;
  }

  #advance(move: number): void {
    const depth = this.#depth++;
    this.moves[depth] = move;
    this.#tried[depth] |= 1 << move;
    this.#tried[depth + 1] = 0;
    this.#isCrumbled[this.#cells[depth]] = 1;
    this.#cells[depth + 1] = this.#survey.graph.next[this.#cells[depth] * 4 + move];
  }

  #retreat(): void {
    this.#isCrumbled[this.#cells[--this.#depth]] = 0;
  }

  #findRest(deadlineMs: number): string | null {
    const timeLimit = (deadlineMs - performance.now()) / 1000;
    if (timeLimit <= 0) throw new LimitError("time");
    const left = this.moves.length - this.#depth;
    const floor = floorInReach(this.#survey, this.#isCrumbled, this.#cells[this.#depth], left);
    return floor && walkOrNull(floor, left, { ...this.#options, timeLimit });
  }
}

/** A maze of just the cells that a walk of `left` moves from `here` could enter. Null without the door. */
function floorInReach(survey: Survey, isCrumbled: Uint8Array, here: number, left: number): Grid | null {
  const { next, door, gridCell, cols } = survey.graph;
  const distanceOf = new Map([[here, 0]]);
  let [top, bottom, west, east] = [Infinity, 0, Infinity, 0];
  for (const [cell, distance] of distanceOf) {
    const [row, col] = [Math.floor(gridCell[cell] / cols), gridCell[cell] % cols];
    [top, bottom, west, east] = [
      Math.min(top, row),
      Math.max(bottom, row),
      Math.min(west, col),
      Math.max(east, col),
    ];
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
      const other = next[slot];
      if (other === NONE || isCrumbled[other] || distanceOf.has(other)) continue;
      if (distance + survey.toDoor[other] < left) distanceOf.set(other, distance + 1);
    }
  }
  if (!distanceOf.has(door)) return null;
  const width = east - west + 1;
  const cells = new Uint16Array((bottom - top + 1) * width);
  for (const cell of distanceOf.keys()) {
    let flags = FLOOR | (cell === here ? START : 0) | (cell === door ? DOOR : 0);
    for (let move = 0; move < 4; move++) if (distanceOf.has(next[cell * 4 + move])) flags |= 1 << move;
    cells[(Math.floor(gridCell[cell] / cols) - top) * width + (gridCell[cell] % cols) - west] = flags;
  }
  return { rows: bottom - top + 1, cols: width, thinWalls: true, cells };
}
