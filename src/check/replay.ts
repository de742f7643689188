import { DOOR, type Grid } from "../maze/grid.js";
import type { BlindRules } from "../maze/rules.js";
import { type Cohorts, Corridors, type Leaps, leapsOf } from "./corridors.js";
import { Crowd } from "./crowd.js";
import { type Leg, repeatAtStart, repeatLeg } from "./repeats.js";
import { reachableStarts, startCells } from "./starts.js";
import { type BlindQuestion, isHole, Terrain } from "./terrain.js";

export type { BlindQuestion };
export type ReplayOptions = Pick<BlindRules, "slide" | "skipUnreachable">;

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
/** Finding the corridors costs about as much as this many moves of a runner on every cell. */
const CORRIDOR_COST = 8;

/**
 * The rules of a blind question, followed to the letter. Cells are numbered `row * cols + col`. A runner that
 * is lost stays on its hole.
 */
export class BlindReplay {
  /** Where runners stand before the first move, in reading order. A start on an exit is already out. */
  readonly starts: Int32Array;
  /** How many starts `skipUnreachable` left out, and how many it kept, with those that are already out. */
  readonly skipped: number;
  readonly kept: number;
  /** The exits, the cells beside the gaps that are exits, or the doors to gather on. None to gather anywhere. */
  readonly goals: Int32Array;
  /** Whether the goal is to meet on one cell, whichever it is. */
  readonly meetsAnywhere: boolean;
  /** Whether a runner gets out through a gap in the outer wall, and not by reaching a cell. */
  readonly leavesByGaps: boolean;
  readonly #terrain: Terrain;
  /** The last turn on which a runner landed on each cell. */
  readonly #landedOn: Int32Array;
  #turn = 0;
  #crowd: Crowd | undefined;
  #corridors: Corridors | undefined;

  constructor(grid: Grid, question: BlindQuestion, { slide = false, skipUnreachable }: ReplayOptions = {}) {
    const terrain = new Terrain(grid, question, slide);
    const all = startCells(grid);
    const kept = skipUnreachable ? reachableStarts(terrain, all) : all;
    this.starts = kept.filter((cell) => !terrain.isExit[cell]);
    this.skipped = all.length - kept.length;
    this.kept = kept.length;
    this.goals = terrain.goals;
    this.meetsAnywhere = terrain.rule === "anywhere";
    this.leavesByGaps = terrain.rule === "gaps";
    this.#terrain = terrain;
    this.#landedOn = new Int32Array(grid.cells.length);
  }

  /** Whether the runner on this cell has fallen into a hole. */
  isLost(cell: number): boolean {
    return isHole(this.#terrain.grid.cells[cell]);
  }

  /** Whether runners on exactly these distinct cells meet the goal. */
  isDone(runners: Int32Array): boolean {
    const { grid, question } = this.#terrain;
    if (question === "escape" || runners.length === 0) return runners.length === 0;
    if (this.meetsAnywhere) return runners.length === 1 && !this.isLost(runners[0]);
    return runners.every((cell) => grid.cells[cell] & DOOR);
  }

  /**
   * Where one move takes one runner, in a straight line, and whether it is then out. Past a gap, `next` is the
   * cell that it left.
   */
  stepFrom(cell: number, move: number): { next: number; isOut: boolean } {
    const end = this.#terrain.leap(cell, move, 1);
    return { next: end < 0 ? ~end : end, isOut: end < 0 };
  }

  /** The distinct cells where runners stand after one more move. `runners` is left as it is. */
  after(runners: Int32Array, move: number): Int32Array {
    return this.#playSingly(Uint8Array.of(move), runners).ends;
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
    if (count < CROWD_SIZE || !this.#terrain.isStepwise) return false;
    const leaps = moves.filter((move, index) => move !== moves[index + 1]).length;
    // Forming a crowd and counting it again cost about one leap each.
    return count * (leaps - 2) > CROWD_SHARE * moves.length * this.#landedOn.length;
  }

  #playSingly(plan: Uint8Array, runners: Int32Array): { ends: Int32Array; origins: Int32Array } {
    const leaps = leapsOf(plan);
    const cohorts = this.#cohortsOf(runners, leaps);
    const { cells, origins, dueBy } = cohorts;
    let count = 0;
    let due = 0;
    // A last leap of no moves merges the runners that were never due.
    for (let leap = 0; leap <= leaps.moves.length; leap++) {
      const end = dueBy[leap] ?? runners.length;
      if (end > due) {
        cells.copyWithin(count, due, end);
        origins.copyWithin(count, due, end);
        count += end - due;
        due = end;
      }
      count = this.#moveAll(cohorts, count, leaps.moves[leap] ?? 0, leaps.times[leap] ?? 0);
    }
    return { ends: cells.subarray(0, count), origins };
  }

  #cohortsOf(runners: Int32Array, leaps: Leaps): Cohorts {
    const work = Math.max(0, runners.length - CROWD_SIZE) * leaps.moves.length;
    if (!this.#terrain.isStepwise || work < CORRIDOR_COST * this.#landedOn.length) {
      return { cells: runners.slice(), origins: runners.slice(), dueBy: [] };
    }
    this.#corridors ??= new Corridors(this.#terrain);
    return this.#corridors.cohortsOf(runners, leaps);
  }

  /** Moves the first `count` runners in place, keeping their order. Returns how many are left. */
  #moveAll({ cells, origins }: Cohorts, count: number, move: number, times: number): number {
    this.#terrain.leapAll(cells, count, move, times);
    const landedOn = this.#landedOn;
    const turn = ++this.#turn;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const cell = cells[index];
      if (cell < 0 || landedOn[cell] === turn) continue;
      landedOn[cell] = turn;
      origins[kept] = origins[index];
      cells[kept++] = cell;
    }
    return kept;
  }
}
