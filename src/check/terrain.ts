import { DOOR, GAP_SHIFT, GAPS, type Grid, moveStrides, PASSAGES, TILE, TILES } from "../maze/grid.js";

export type BlindQuestion = "escape" | "gather";

/** Where a blind plan must bring the runners: to doors, the outer ring, gaps in the outer wall, or one cell. */
type GoalRule = "doors" | "ring" | "gaps" | "anywhere";

export const isHole = (flags: number): boolean => (flags & TILE) === TILES.hole;
const isIce = (flags: number): boolean => (flags & TILE) === TILES.ice;

/** A bit for each move by which a cell's tile lets a runner leave. A runner in a hole stays there for good. */
export function sidesToLeave(flags: number): number {
  switch (flags & TILE) {
    case TILES.hole:
      return 0;
    case TILES.east:
      return 1;
    case TILES.north:
      return 2;
    case TILES.south:
      return 4;
    case TILES.west:
      return 8;
    default:
      return PASSAGES;
  }
}

/** The cells, other than walls and holes, for which `isChosen` holds, in reading order. */
export function floorWhere({ cells }: Grid, isChosen: (cell: number) => boolean): Int32Array {
  const chosen = new Int32Array(cells.length);
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== 0 && !isHole(cells[cell]) && isChosen(cell)) chosen[count++] = cell;
  }
  return chosen.slice(0, count);
}

function goalRuleOf({ cells, thinWalls }: Grid, question: BlindQuestion): GoalRule {
  if (cells.some((cell) => cell & DOOR)) return "doors";
  if (question === "gather") return "anywhere";
  return thinWalls ? "gaps" : "ring";
}

function goalCells(grid: Grid, rule: GoalRule): Int32Array {
  const { rows, cols, cells } = grid;
  if (rule !== "ring")
    return floorWhere(grid, (cell) => (cells[cell] & (rule === "gaps" ? GAPS : DOOR)) !== 0);
  return floorWhere(grid, (cell) => cell < cols || cell >= (rows - 1) * cols || (cell + 1) % cols <= 1);
}

/** What moves do to one blind runner. Cells are numbered `row * cols + col`. */
export class Terrain {
  readonly grid: Grid;
  readonly question: BlindQuestion;
  readonly rule: GoalRule;
  /** The exits, the cells beside the gaps that are exits, or the doors to gather on. None to gather anywhere. */
  readonly goals: Int32Array;
  /** 1 for a cell on which a runner is out. */
  readonly isExit: Uint8Array;
  /** The passages and gaps of each cell, in the bits that a `Grid` has for them, that a runner there can take. */
  readonly ways: Uint8Array;
  readonly strides: Int32Array;
  /** Whether no move goes farther than one cell. */
  readonly isStepwise: boolean;
  readonly #slides: boolean;
  readonly #reaches: Int32Array[] = [];
  readonly #glides: Int32Array[] = [];
  readonly #lone = new Int32Array(1);

  constructor(grid: Grid, question: BlindQuestion, slides: boolean) {
    const { cells } = grid;
    this.grid = grid;
    this.question = question;
    this.rule = goalRuleOf(grid, question);
    this.goals = goalCells(grid, this.rule);
    this.strides = moveStrides(grid);
    this.isStepwise = !slides && !cells.some(isIce);
    this.#slides = slides;
    this.isExit = new Uint8Array(cells.length);
    if (question === "escape" && this.rule !== "gaps") for (const cell of this.goals) this.isExit[cell] = 1;
    const withGaps = this.rule === "gaps" ? 1 + (1 << GAP_SHIFT) : 1;
    this.ways = new Uint8Array(cells.length);
    for (let cell = 0; cell < cells.length; cell++) {
      if (!this.isExit[cell]) this.ways[cell] = cells[cell] & (sidesToLeave(cells[cell]) * withGaps);
    }
  }

  /**
   * Where a runner stands after making `move` a number of times. If it is out, this is the complement (`~`) of
   * its last cell, which is negative. Takes O(1), or O(times) where there is ice.
   */
  leap(cell: number, move: number, times: number): number {
    this.#lone[0] = cell;
    this.leapAll(this.#lone, 1, move, times);
    return this.#lone[0];
  }

  /** `leap` for the first `count` runners, in place. */
  leapAll(runners: Int32Array, count: number, move: number, times: number): void {
    const { isExit, ways } = this;
    const stride = this.strides[move];
    const gap = this.rule === "gaps" ? 1 << (move + GAP_SHIFT) : 0;
    const reaches = this.#reaches[move] ?? this.#findReaches(move);
    const glides =
      this.#slides || this.isStepwise ? undefined : (this.#glides[move] ?? this.#findGlides(move));
    const usualSteps = this.#slides && times > 0 ? ways.length : times;
    for (let index = 0; index < count; index++) {
      const cell = runners[index];
      const reach = reaches[cell];
      let steps = usualSteps;
      if (glides) {
        steps = 0;
        for (let made = 0; made < times && steps <= reach; made++) steps += glides[cell + steps * stride];
      }
      const end = cell + Math.min(steps, reach) * stride;
      const isOut = isExit[end] === 1 || (gap !== 0 && steps > reach && (ways[end] & gap) !== 0);
      runners[index] = isOut ? ~end : end;
    }
  }

  /** How many cells a runner can go on from each cell. */
  #findReaches(move: number): Int32Array {
    this.#reaches[move] = this.countAhead(move, 0, (cell) => (this.ways[cell] & (1 << move)) !== 0);
    return this.#reaches[move];
  }

  /** How many cells one move tries to go from each cell: one, and another for each cell of ice. */
  #findGlides(move: number): Int32Array {
    const isOntoIce = (cell: number): boolean =>
      (this.ways[cell] & (1 << move)) !== 0 && isIce(this.grid.cells[cell + this.strides[move]]);
    this.#glides[move] = this.countAhead(move, 1, isOntoIce);
    return this.#glides[move];
  }

  /** For each cell, `least` plus the number of cells in a line from it, itself first, for which `goesOn` holds. */
  countAhead(move: number, least: number, goesOn: (cell: number) => boolean): Int32Array {
    const stride = this.strides[move];
    const counts = new Int32Array(this.ways.length);
    for (let index = 0; index < counts.length; index++) {
      const cell = stride > 0 ? counts.length - 1 - index : index;
      counts[cell] = goesOn(cell) ? 1 + counts[cell + stride] : least;
    }
    return counts;
  }
}
