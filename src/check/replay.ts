import { DOOR, GAP_SHIFT, type Grid, step } from "../maze/grid.js";
import { Crowd, type Terrain } from "./crowd.js";
import { type Leg, repeatAtStart, repeatLeg } from "./repeats.js";
import { goalCells, goalRuleOf, reachableStarts, startCells } from "./starts.js";

export type BlindQuestion = "escape" | "gather";

export interface ReplayOptions {
  /** Leave out the starts that can never reach the goal, as the solvers' option of that name does. */
  readonly skipUnreachable?: boolean;
}

export interface Ending {
  /** The distinct cells where runners stand. */
  readonly ends: Int32Array;
  /** Where a runner began that stands on `ends[index]`. */
  originOf(index: number): number;
}

/** A crowd has at least this many runners. Its move costs as much as moving this share of the cells singly. */
const CROWD_SIZE = 1024;
const CROWD_SHARE = 1 / 48;
/** A crowd makes this many moves before it is counted again. */
const CROWD_MOVES = 128;
/** Leaping over a repeated phrase costs about as much as this many moves of a runner on every cell. */
const REPEAT_COST = 20;

/** The rules of a blind question, followed to the letter. Cells are numbered `row * cols + col`. */
export class BlindReplay {
  /** Where runners stand before the first move, in reading order. A start on an exit is already out. */
  readonly starts: Int32Array;
  /** The exits, the cells beside the gaps that are exits, or the doors to gather on. None to gather anywhere. */
  readonly goals: Int32Array;
  /** Whether the goal is to meet on one cell, whichever it is. */
  readonly meetsAnywhere: boolean;
  /** Whether a runner gets out through a gap in the outer wall, and not by reaching a cell. */
  readonly leavesByGaps: boolean;
  readonly #question: BlindQuestion;
  readonly #terrain: Terrain;
  readonly #slides: (Int32Array | undefined)[] = [];
  /** The last turn on which a runner landed on each cell. */
  readonly #landedOn: Int32Array;
  #turn = 0;
  #crowd: Crowd | undefined;

  constructor(grid: Grid, question: BlindQuestion, { skipUnreachable }: ReplayOptions = {}) {
    const rule = goalRuleOf(grid, question === "escape");
    this.meetsAnywhere = rule === "anywhere";
    this.leavesByGaps = rule === "gaps";
    this.goals = goalCells(grid, rule);
    const isExit = new Uint8Array(grid.cells.length);
    if (question === "escape" && rule !== "gaps") for (const cell of this.goals) isExit[cell] = 1;
    const starts = startCells(grid, isExit);
    this.starts = skipUnreachable ? reachableStarts(grid, starts, this.goals, rule) : starts;

    const strides = [1, -grid.cols, grid.cols, -1];
    const gaps = strides.map((_, move) => (rule === "gaps" ? 1 << (move + GAP_SHIFT) : 0));
    this.#question = question;
    this.#terrain = { grid, isExit, strides, gaps };
    this.#landedOn = new Int32Array(grid.cells.length);
  }

  /** Whether runners on exactly these distinct cells meet the goal. */
  isDone(runners: Int32Array): boolean {
    if (this.#question === "escape") return runners.length === 0;
    const { cells } = this.#terrain.grid;
    return this.meetsAnywhere ? runners.length <= 1 : runners.every((cell) => cells[cell] & DOOR);
  }

  /** Where one move takes one runner, and whether it is then out. Past a gap, `next` is the cell that it left. */
  stepFrom(cell: number, move: number): { next: number; isOut: boolean } {
    const { grid, isExit, gaps } = this.#terrain;
    const next = step(grid, cell, move);
    return { next, isOut: isExit[next] === 1 || (grid.cells[cell] & gaps[move]) !== 0 };
  }

  /** The distinct cells where runners stand after one more move. `runners` is left as it is. */
  after(runners: Int32Array, move: number): Int32Array {
    const moved = runners.slice();
    return moved.subarray(0, this.#moveAll(moved, moved.length, move, 1));
  }

  /** Plays `moves` from `runners`. Runners that meet go on as one, and a repeated move is made in one leap. */
  play(moves: Uint8Array, runners: Int32Array = this.starts): Ending {
    const legs: Leg[] = [];
    let standing = runners;
    let rest = moves;
    for (let leg = this.#nextLeg(standing, rest); leg; leg = this.#nextLeg(standing, rest)) {
      standing = leg.after(standing);
      rest = rest.subarray(leg.length);
      legs.push(leg);
    }
    const { ends, origins } = this.#playSingly(rest, standing);
    const originOf = (index: number): number => {
      const sources = new Set(
        legs.reduceRight<Int32Array>((cells, leg) => leg.before(cells), origins.slice(index, index + 1)),
      );
      return runners[runners.findIndex((cell) => sources.has(cell))];
    };
    return { ends, originOf };
  }

  /** The first of `moves`, if they are made more quickly for all runners together than for each alone. */
  #nextLeg(runners: Int32Array, moves: Uint8Array): Leg | undefined {
    const cellsPerRunner = Math.max(1 / CROWD_SHARE, this.#landedOn.length / runners.length);
    const repeat = repeatAtStart(moves, REPEAT_COST * cellsPerRunner);
    if (repeat && repeat.phrase.length > 1) return repeatLeg(this.#terrain, repeat);
    const some = moves.subarray(0, CROWD_MOVES);
    if (!this.#isCrowdQuicker(runners, some)) return undefined;
    this.#crowd ??= new Crowd(this.#terrain);
    const crowd = this.#crowd;
    return {
      length: some.length,
      after: (cells) => crowd.after(cells, some),
      before: (cells) => crowd.before(cells, some),
    };
  }

  #isCrowdQuicker({ length: count }: Int32Array, moves: Uint8Array): boolean {
    if (count < CROWD_SIZE) return false;
    const leaps = moves.filter((move, index) => move !== moves[index + 1]).length;
    // Forming a crowd and counting it again cost about one leap each.
    return count * (leaps - 2) > CROWD_SHARE * moves.length * this.#landedOn.length;
  }

  #playSingly(moves: Uint8Array, runners: Int32Array): { ends: Int32Array; origins: Int32Array } {
    const ends = runners.slice();
    const origins = runners.slice();
    let count = ends.length;
    for (let index = 0, times = 1; index < moves.length && count > 0; index += times) {
      for (times = 1; moves[index + times] === moves[index]; ) times++;
      count = this.#moveAll(ends, count, moves[index], times, origins);
    }
    return { ends: ends.subarray(0, count), origins };
  }

  /** Makes `move` a number of times, in place, keeping the order. Returns how many runners are left. */
  #moveAll(runners: Int32Array, count: number, move: number, times: number, origins?: Int32Array): number {
    const { grid, isExit, strides, gaps } = this.#terrain;
    const { cells } = grid;
    const stride = strides[move];
    const gap = gaps[move];
    const slides = this.#slidesFor(move);
    const landedOn = this.#landedOn;
    const turn = ++this.#turn;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const steps = Math.min(times, slides[runners[index]]);
      const cell = runners[index] + steps * stride;
      const isOut = isExit[cell] === 1 || (gap !== 0 && steps < times && (cells[cell] & gap) !== 0);
      if (isOut || landedOn[cell] === turn) continue;
      landedOn[cell] = turn;
      if (origins) origins[kept] = origins[index];
      runners[kept++] = cell;
    }
    return kept;
  }

  /** How many times `move` can be made from each cell, until a wall stops the runner or it reaches an exit. */
  #slidesFor(move: number): Int32Array {
    const known = this.#slides[move];
    if (known) return known;
    const { grid, isExit, strides } = this.#terrain;
    const slides = new Int32Array(grid.cells.length);
    for (let index = 0; index < slides.length; index++) {
      const cell = strides[move] > 0 ? slides.length - 1 - index : index;
      if (grid.cells[cell] & (1 << move) && !isExit[cell]) slides[cell] = 1 + slides[cell + strides[move]];
    }
    this.#slides[move] = slides;
    return slides;
  }
}
