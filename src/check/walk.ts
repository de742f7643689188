import { plural } from "../formats/faults.js";
import { checkOptions, InputError } from "../maze/errors.js";
import {
  contains,
  DOOR,
  describePosition,
  type Grid,
  MOVE_WORDS,
  numberMoves,
  type Position,
  positionOf,
  START,
  step,
  TILE,
  TILES,
} from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import { WALK_RULES, type WalkRules } from "../maze/rules.js";
import { option } from "../maze/terms.js";
import { floorOf } from "../maze/walk-graph.js";
import { parsePlan } from "./plan.js";
import { floorWhere, isHole, sidesToLeave } from "./terrain.js";
import type { Verdict } from "./verdict.js";

export interface WalkCheckOptions extends Omit<WalkRules, "after"> {
  /** Where the walk begins. Without it, any start from which the moves work will do. */
  readonly start?: Position;
  /** The walk must have exactly this many moves. */
  readonly steps?: number;
  /** Accept a half-played walk that is legal so far, whether or not it can be finished. */
  readonly partial?: boolean;
}

export interface WalkTrace {
  /** The cells entered, from the start on, up to the first move that breaks a rule. */
  readonly cells: Int32Array;
  /** What that move does wrong. */
  readonly fault?: string;
}

const SHORTEST_LOOP = 4;
/** Looking for the start of a walk may take this many moves. */
const MAX_TRIED_MOVES = 100_000_000;

/** The rules of a walk, followed to the letter. Cells are numbered `row * cols + col`. */
class WalkReplay {
  readonly #grid: Grid;
  readonly #options: WalkCheckOptions;
  readonly #moves: Uint8Array;
  readonly #cells: Int32Array;
  readonly #visits: Uint8Array;
  /** The moves of a walk that crumbles all the floor. */
  readonly #coverLength: number;

  constructor(grid: Grid, letters: string, options: WalkCheckOptions) {
    const { freeStart, freeEnd, loop } = options;
    // The solvers' refusals are shared, and nothing else.
    floorOf(grid, { freeStart, freeEnd, loop });
    this.#grid = grid;
    this.#options = options;
    this.#moves = numberMoves(letters);
    this.#cells = new Int32Array(Math.min(letters.length, 2 * grid.cells.length) + 1);
    this.#visits = new Uint8Array(grid.cells.length);
    let visits = 0;
    if (options.cover)
      for (let cell = 0; cell < grid.cells.length; cell++) visits += this.#visitsToCrumble(cell);
    this.#coverLength = freeEnd ? visits - 1 : visits;
  }

  /** The cells where a walk may begin. */
  get starts(): Int32Array {
    const { freeStart, loop } = this.#options;
    return floorWhere(this.#grid, (cell) =>
      freeStart || loop ? !this.#isDoor(cell) : (this.#grid.cells[cell] & START) !== 0,
    );
  }

  /** The trace's cells hold until the next call. */
  trace(start: number): WalkTrace {
    const cells = this.#cells;
    let made = 0;
    let fault: string | undefined;
    for (cells[0] = start; made < this.#moves.length; made++) {
      const move = this.#moves[made];
      const next = step(this.#grid, cells[made], move);
      this.#visits[cells[made]]++;
      fault = this.#faultOf(made, move, next);
      if (fault) break;
      cells[made + 1] = next;
    }
    for (let index = 0; index <= made; index++) this.#visits[cells[index]] = 0;
    return {
      cells: cells.subarray(0, made + 1),
      fault: fault && `goes ${MOVE_WORDS[this.#moves[made]]} ${fault}`,
    };
  }

  verdictOn({ cells, fault }: WalkTrace): Verdict {
    const { partial, steps = Infinity } = this.#options;
    const made = cells.length - 1;
    const cell = positionOf(this.#grid, cells[made]);
    if (fault) {
      const reason = `move ${made + 1}, from ${describePosition(cell)}, ${fault}`;
      return { valid: false, reason, step: made + 1, cell };
    }
    const reason = this.#shortfallOf(cells);
    if (!reason) return partial ? { valid: true, complete: true, cell } : { valid: true };
    if (partial && !this.#isOver(made) && made < steps) return { valid: true, complete: false, cell };
    return { valid: false, reason, step: made, cell };
  }

  /** Whether the verdict is valid, without the O(cells) that it takes to name the floor left standing. */
  works(trace: WalkTrace): boolean {
    const made = trace.cells.length - 1;
    if (trace.fault) return false;
    const { cover, partial } = this.#options;
    if (cover && made !== this.#coverLength && (!partial || this.#isOver(made))) return false;
    return this.verdictOn(trace).valid;
  }

  #isDoor(cell: number): boolean {
    return (this.#grid.cells[cell] & DOOR) !== 0 && !this.#options.freeEnd && !this.#options.loop;
  }

  /** Whether the walk last traced can go no farther after so many moves. */
  #isOver(made: number): boolean {
    return this.#options.loop
      ? made > 0 && this.#cells[made] === this.#cells[0]
      : this.#isDoor(this.#cells[made]);
  }

  #visitsToCrumble(cell: number): number {
    const flags = this.#grid.cells[cell];
    if (flags === 0 || isHole(flags) || this.#isDoor(cell)) return 0;
    return (flags & TILE) === TILES.twice ? 2 : 1;
  }

  #faultOf(made: number, move: number, next: number): string | undefined {
    const { loop } = this.#options;
    const cell = this.#cells[made];
    if (this.#isOver(made))
      return loop ? "past its first cell, where a loop ends" : "past the door, where a walk ends";
    if (!(sidesToLeave(this.#grid.cells[cell]) & (1 << move)))
      return "off a one-way tile that leads elsewhere";
    if (next === cell) return "into a wall";
    if (isHole(this.#grid.cells[next])) return "into a hole";
    const closesLoop = loop && next === this.#cells[0] && made + 1 >= SHORTEST_LOOP;
    if (closesLoop || this.#isDoor(next) || this.#visits[next] < this.#visitsToCrumble(next))
      return undefined;
    return "onto a cell that has crumbled";
  }

  /** Why legal moves are not a whole walk. */
  #shortfallOf(cells: Int32Array): string | undefined {
    const { freeEnd, loop, cover, steps } = this.#options;
    const place = (cell: number): string => describePosition(positionOf(this.#grid, cell));
    const made = cells.length - 1;
    const moves = plural(made, "move");
    if (!freeEnd && !this.#isOver(made)) {
      const goal = loop ? "back on its first cell" : "on the door";
      return `after ${moves} the walk ends at ${place(cells[made])}, not ${goal}`;
    }
    if (cover && made !== this.#coverLength) {
      const visits = new Uint8Array(this.#visits.length);
      for (const cell of cells) visits[cell]++;
      const left = floorWhere(this.#grid, (cell) => visits[cell] < this.#visitsToCrumble(cell));
      return `the walk leaves ${plural(left.length, "cell")} standing, ${left.length > 1 ? "the first " : ""}at ${place(left[0])}`;
    }
    if (steps === undefined || made === steps) return undefined;
    return `the walk ${freeEnd || loop ? "has" : "reaches the door in"} ${moves}, not ${steps}`;
  }
}

/** The start that is given, or else the first from which the moves work, or else the one that gets farthest. */
function startOf(grid: Grid, replay: WalkReplay, starts: Int32Array, given: Position | undefined): number {
  if (given !== undefined) {
    const cell = given?.row * grid.cols + given?.col;
    if (given && contains(grid, given) && starts.includes(cell)) return cell;
    throw new InputError(`a walk cannot begin at ${given ? describePosition(given) : given}`);
  }
  if (starts.length === 0) throw new InputError("the maze has no floor on which a walk could begin");
  if (starts.length === 1) return starts[0];
  let farthest = { start: starts[0], length: 0 };
  let tried = 0;
  for (const start of starts) {
    const trace = replay.trace(start);
    if (replay.works(trace)) return start;
    if (trace.cells.length > farthest.length) farthest = { start, length: trace.cells.length };
    tried += trace.cells.length;
    if (tried > MAX_TRIED_MOVES) {
      throw new InputError(
        `there are too many starts to try: say where the walk begins with ${option("start")}`,
      );
    }
  }
  return farthest.start;
}

/** Follows a string of `E`, `N`, `S` and `W` over crumbling floor, and judges it. */
export function traceWalk(
  grid: Grid,
  letters: string,
  options: WalkCheckOptions = {},
): WalkTrace & { verdict: Verdict } {
  const replay = new WalkReplay(grid, letters, options);
  const { starts } = replay;
  const start = startOf(grid, replay, starts, options.start);
  const trace = replay.trace(start);
  const verdict = replay.verdictOn(trace);
  return { ...trace, verdict: starts.length > 1 ? { ...verdict, start: positionOf(grid, start) } : verdict };
}

/**
 * Whether a plan, in any form that `parsePlan` reads, is a walk under the rules. It shares no code with the
 * solvers. Takes O(cells + moves), and O(moves) more for each start that it must try.
 */
export function checkWalk(maze: Maze, plan: string, options: WalkCheckOptions = {}): Verdict {
  checkOptions(options, { ...WALK_RULES, start: "any", steps: "count", partial: "boolean" });
  return traceWalk(Maze.gridOf(maze), parsePlan(plan), options).verdict;
}
