import { isHole, sidesToLeave } from "../../check/terrain.js";
import { DOOR, type Grid, numberMoves, step, TILE, TILES } from "../../maze/grid.js";

/** What a player meets on the way through a level. */
export interface Rating {
  /** The sum, over the wrong moves that a glance does not rule out, of log2(1 + the moves that one stays hidden). */
  readonly difficulty: number;
  /** The places on the solution that offer such a move. */
  readonly choices: number;
}

/** A wrong move that stays hidden for longer counts as one that does for this many moves, which is 5 points. */
const HORIZON = 31;

/** A level in play. */
class Play {
  readonly #grid: Grid;
  readonly #freeEnd: boolean;
  /** The cell beyond each side, or the cell itself. */
  readonly #next: Int32Array;
  readonly #isDoor: Uint8Array;
  /** How many more times each cell must be entered. */
  readonly #visitsLeft: Uint8Array;
  #cellsLeft = 0;
  readonly #seenIn: Int32Array;
  readonly #queue: Int32Array;
  #glances = 0;

  constructor(grid: Grid, freeEnd: boolean) {
    const { cells } = grid;
    this.#grid = grid;
    this.#freeEnd = freeEnd;
    this.#next = new Int32Array(4 * cells.length).map((_, side) => step(grid, side >> 2, side & 3));
    this.#isDoor = Uint8Array.from(cells, (flags) => Number(!freeEnd && (flags & DOOR) !== 0));
    this.#visitsLeft = Uint8Array.from(cells, (flags, cell) => {
      if (flags === 0 || isHole(flags) || this.#isDoor[cell]) return 0;
      this.#cellsLeft++;
      return (flags & TILE) === TILES.twice ? 2 : 1;
    });
    this.#seenIn = new Int32Array(cells.length);
    this.#queue = new Int32Array(cells.length + 1);
  }

  enter(cell: number): void {
    if (this.#visitsLeft[cell] > 0 && --this.#visitsLeft[cell] === 0) this.#cellsLeft--;
  }

  /** The most moves, this one first and up to `horizon`, after each of which a glance shows nothing wrong. */
  hiddenFor(from: number, move: number, horizon: number): number {
    const cell = this.#next[4 * from + move];
    const isLegal =
      cell !== from && this.#visitsLeft[cell] > 0 && sidesToLeave(this.#grid.cells[from]) & (1 << move);
    if (horizon === 0 || !isLegal) return 0;
    this.enter(cell);
    let most = this.#looksLost(cell) ? 0 : 1;
    for (let onward = 0; onward < 4 && most > 0 && most < horizon; onward++) {
      most = Math.max(most, 1 + this.hiddenFor(cell, onward, horizon - 1));
    }
    if (this.#visitsLeft[cell]++ === 0) this.#cellsLeft++;
    return most;
  }

  /** Whether some floor or every door is cut off from the runner, or there is a dead end too many. */
  #looksLost(runner: number): boolean {
    const [queue, visitsLeft] = [this.#queue, this.#visitsLeft];
    const glance = ++this.#glances;
    let seesEnd = this.#freeEnd;
    let spareEnds = Number(this.#freeEnd);
    let count = 1;
    queue[0] = runner;
    for (let index = 0; index < count; index++) {
      const cell = queue[index];
      let ways = 0;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const other = this.#next[side];
        if (other === cell) continue;
        ways += visitsLeft[other] + this.#isDoor[other] + Number(other === runner);
        seesEnd ||= this.#isDoor[other] === 1;
        if (visitsLeft[other] === 0 || this.#seenIn[other] === glance) continue;
        this.#seenIn[other] = glance;
        queue[count++] = other;
      }
      if (index > 0 && ways < 2 && --spareEnds < 0) return true;
    }
    return !seesEnd || count - 1 < this.#cellsLeft;
  }
}

/** Rates a level by its only solution, which begins on the cell `start`. */
export function rateSolution(grid: Grid, start: number, solution: string, freeEnd: boolean): Rating {
  const play = new Play(grid, freeEnd);
  let points = 0;
  let choices = 0;
  let cell = start;
  for (const right of numberMoves(solution)) {
    play.enter(cell);
    const before = points;
    for (let move = 0; move < 4; move++) {
      if (move !== right) points += Math.log2(1 + play.hiddenFor(cell, move, HORIZON));
    }
    if (points > before) choices++;
    cell = step(grid, cell, right);
  }
  return { difficulty: Math.round(10 * points) / 10, choices };
}
