import { DOOR, FLOOR, GAP_SHIFT, type Grid, START, step } from "../maze/grid.js";

export type BlindQuestion = "escape" | "gather";

export interface ReplayOptions {
  /** Leave out the starts that can never reach the goal, as the solvers' option of that name does. */
  readonly skipUnreachable?: boolean;
}

/** The cells for which `isChosen` holds, in reading order. */
function cellsWhere({ cells }: Grid, isChosen: (cell: number) => boolean): Int32Array {
  const chosen = new Int32Array(cells.length);
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell] !== 0 && isChosen(cell)) chosen[count++] = cell;
  return chosen.slice(0, count);
}

/** For each open cell, a label that it shares with exactly the cells that it can reach. */
function labelPieces(grid: Grid): Int32Array {
  const piece = new Int32Array(grid.cells.length).fill(-1);
  const stack = new Int32Array(grid.cells.length);
  for (let first = 0; first < piece.length; first++) {
    if (piece[first] >= 0) continue;
    piece[first] = stack[0] = first;
    for (let height = 1; height > 0; ) {
      const cell = stack[--height];
      for (let move = 0; move < 4; move++) {
        const next = step(grid, cell, move);
        if (piece[next] >= 0) continue;
        piece[next] = first;
        stack[height++] = next;
      }
    }
  }
  return piece;
}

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
  readonly #grid: Grid;
  readonly #question: BlindQuestion;
  readonly #isExit: Uint8Array;
  /** The last turn on which a runner landed on each cell. */
  readonly #landedOn: Int32Array;
  #turn = 0;
  readonly #slides: (Int32Array | undefined)[] = [];

  constructor(grid: Grid, question: BlindQuestion, { skipUnreachable }: ReplayOptions = {}) {
    const { rows, cols, cells } = grid;
    const hasDoors = cells.some((cell) => cell & DOOR);
    const startFlag = cells.some((cell) => cell & START) ? START : FLOOR;
    this.#grid = grid;
    this.#question = question;
    this.meetsAnywhere = question === "gather" && !hasDoors;
    this.leavesByGaps = question === "escape" && !hasDoors && grid.thinWalls;
    this.goals = cellsWhere(grid, (cell) => {
      if (hasDoors || this.meetsAnywhere) return (cells[cell] & DOOR) !== 0;
      if (this.leavesByGaps) return ((cells[cell] >> GAP_SHIFT) & 15) !== 0;
      return cell < cols || cell >= (rows - 1) * cols || cell % cols === 0 || cell % cols === cols - 1;
    });
    this.#isExit = new Uint8Array(cells.length);
    if (question === "escape" && !this.leavesByGaps) for (const cell of this.goals) this.#isExit[cell] = 1;
    this.#landedOn = new Int32Array(cells.length);
    const starts = cellsWhere(grid, (cell) => (cells[cell] & startFlag) !== 0 && !this.#isExit[cell]);
    this.starts = skipUnreachable ? this.#reachable(starts) : starts;
  }

  /** Whether runners on exactly these distinct cells meet the goal. */
  isDone(runners: Int32Array): boolean {
    if (this.#question === "escape") return runners.length === 0;
    return this.meetsAnywhere ? runners.length <= 1 : runners.every((cell) => this.#grid.cells[cell] & DOOR);
  }

  /** The distinct cells where runners stand after one more move. `runners` is left as it is. */
  after(runners: Int32Array, move: number): Int32Array {
    const moved = runners.slice();
    return moved.subarray(0, this.#moveAll(moved, moved.length, move, 1));
  }

  /**
   * Plays `moves` from `runners`. Returns the distinct cells where they end, and for each the first of
   * `runners` that gets there. Runners that meet go on as one, and a repeated move is made in one leap.
   */
  play(moves: Uint8Array, runners: Int32Array = this.starts): { ends: Int32Array; origins: Int32Array } {
    const ends = runners.slice();
    const origins = runners.slice();
    let count = ends.length;
    for (let index = 0, times = 1; index < moves.length && count > 0; index += times) {
      for (times = 1; moves[index + times] === moves[index]; ) times++;
      count = this.#moveAll(ends, count, moves[index], times, origins);
    }
    return { ends: ends.subarray(0, count), origins: origins.subarray(0, count) };
  }

  /** Makes `move` a number of times, in place, keeping the order. Returns how many runners are left. */
  #moveAll(runners: Int32Array, count: number, move: number, times: number, origins?: Int32Array): number {
    const { cells } = this.#grid;
    const slides = this.#slidesFor(move);
    const stride = this.#strideOf(move);
    const gap = this.leavesByGaps ? 1 << (move + GAP_SHIFT) : 0;
    const isExit = this.#isExit;
    const landedOn = this.#landedOn;
    const turn = ++this.#turn;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const steps = Math.min(times, slides[runners[index]]);
      const cell = runners[index] + steps * stride;
      const isOut = isExit[cell] === 1 || (steps < times && (cells[cell] & gap) !== 0);
      if (isOut || landedOn[cell] === turn) continue;
      landedOn[cell] = turn;
      if (origins) origins[kept] = origins[index];
      runners[kept++] = cell;
    }
    return kept;
  }

  #strideOf(move: number): number {
    const { cols } = this.#grid;
    return [1, -cols, cols, -1][move];
  }

  /** How many times `move` can be made from each cell, until a wall stops the runner or it reaches an exit. */
  #slidesFor(move: number): Int32Array {
    const known = this.#slides[move];
    if (known) return known;
    const { cells } = this.#grid;
    const stride = this.#strideOf(move);
    const slides = new Int32Array(cells.length);
    for (let index = 0; index < cells.length; index++) {
      const cell = stride > 0 ? cells.length - 1 - index : index;
      if (cells[cell] & (1 << move) && !this.#isExit[cell]) slides[cell] = 1 + slides[cell + stride];
    }
    this.#slides[move] = slides;
    return slides;
  }

  /** The starts in a piece with a goal or, to meet anywhere, in the first of the pieces with most starts. */
  #reachable(starts: Int32Array): Int32Array {
    const piece = labelPieces(this.#grid);
    const tally = new Int32Array(piece.length);
    for (const cell of this.meetsAnywhere ? starts : this.goals) tally[piece[cell]]++;
    if (!this.meetsAnywhere) return starts.filter((cell) => tally[piece[cell]] > 0);
    const busiest = starts.reduce(
      (best, cell) => (tally[piece[cell]] > tally[best] ? piece[cell] : best),
      piece[starts[0]],
    );
    return starts.filter((cell) => piece[cell] === busiest);
  }
}
