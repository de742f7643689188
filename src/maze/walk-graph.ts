import {
  BARRED,
  BLACK,
  FINISH,
  type Graph,
  graphFrom,
  NONE,
  ORIGIN,
  TERMINAL,
  TWICE,
} from "../model/graph.js";
import { canonicalTour, movesOf, type Walk, walkFrom } from "../model/walk.js";
import { ints, scratchInts } from "../run/arrays.js";
import type { Meter } from "../run/run.js";
import { InputError } from "./errors.js";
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
  spellMoves,
  step,
  TILE,
  TILES,
} from "./grid.js";
import type { WalkRules } from "./rules.js";
import { marksOption, option } from "./terms.js";

/** The floor as a walk finds it, once the moves of `after` are made. */
export interface Floor {
  readonly grid: Grid;
  readonly rules: WalkRules;
  /** The grid's cells, less those that have crumbled, and with the start moved on. */
  readonly cells: Uint16Array;
  /** The grid cell where every walk begins, before `after`, or `NONE` where there is a choice. */
  readonly start: number;
  /** The grid cell where every walk ends, or `NONE`. */
  readonly door: number;
  /** The moves of a walk that crumbles all the floor, `after` included. No walk has more. */
  readonly coverLength: number;
}

/** A walk as users see it. A tour begins at its first cell in reading order, and sets out east. */
export interface Route {
  readonly start: Position;
  readonly moves: string;
}

const [FREE_START, FREE_END, LOOP] = ["freeStart", "freeEnd", "loop"].map((name) => option(name, true));
const AFTER = option("after");
const TILE_SHIFT = 11;
const POLL_MASK = 0xffff;
const scratchNumbers = scratchInts();

/** For each tile, from none on: how often it can be entered, and the traits that it gives. */
const CAPACITIES = Uint8Array.of(1, 0, 0, 2, 1, 1, 1, 1);
const TILE_TRAITS = Uint8Array.of(0, 0, 0, TWICE, BARRED ^ 1, BARRED ^ 2, BARRED ^ 4, BARRED ^ 8);

/** Checks a maze against the rules. Throws `InputError` where they do not go together. */
export function floorOf(grid: Grid, rules: WalkRules): Floor {
  const { cells } = grid;
  const { freeStart, freeEnd, loop, after } = rules;
  if (loop && (freeStart || freeEnd)) {
    const free = freeStart ? FREE_START : FREE_END;
    throw new InputError(`a loop has no ends, so ${LOOP} does not go with ${free}`);
  }
  const hasDoors = !freeEnd && !loop;
  let start = NONE;
  let door = NONE;
  let starts = 0;
  let doors = 0;
  let capacity = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    const flags = cells[cell];
    if (flags < START) capacity += flags === 0 ? 0 : 1;
    else if (isEntered(grid, cell, rules)) {
      if ((flags & START) !== 0) start = starts++ === 0 ? cell : NONE;
      if (hasDoors && (flags & DOOR) !== 0) door = doors++ === 0 ? cell : NONE;
      else capacity += CAPACITIES[flags >> TILE_SHIFT];
    }
  }
  if (freeStart || loop) start = NONE;
  else if (starts === 0) throw lacking("start", "S", FREE_START);
  if (hasDoors && doors === 0) throw lacking("door", "D", FREE_END);
  const coverLength = freeEnd ? capacity - 1 : capacity;
  return {
    grid,
    rules,
    cells: after ? crumble(grid, start, after, hasDoors) : cells,
    start,
    door,
    coverLength,
  };
}

/** The graph of the walks that go on from `floor`. Linear. */
export function walkGraphOf({ grid: { rows, cols }, rules, cells }: Floor, meter: Meter): Graph {
  const numberOf = scratchNumbers(cells.length);
  let size = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    numberOf[cell] = cells[cell] === 0 || (cells[cell] & TILE) === TILES.hole ? NONE : size++;
  }
  const next = ints(size * 4);
  const traits = new Uint8Array(size);
  const gridCell = ints(size);
  const floorTraits = traitsOf(0, rules);
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      if ((cell & POLL_MASK) === POLL_MASK) meter.poll();
      const number = numberOf[cell];
      if (number === NONE) continue;
      const flags = cells[cell];
      traits[number] = (flags < START ? floorTraits : traitsOf(flags, rules)) | (((row ^ col) & 1) * BLACK);
      gridCell[number] = cell;
      next[number * 4] = (flags & 1) === 0 ? NONE : numberOf[cell + 1];
      next[number * 4 + 1] = (flags & 2) === 0 ? NONE : numberOf[cell - cols];
      next[number * 4 + 2] = (flags & 4) === 0 ? NONE : numberOf[cell + cols];
      next[number * 4 + 3] = (flags & 8) === 0 ? NONE : numberOf[cell - 1];
    }
  }
  return graphFrom({ next, traits, closed: rules.loop === true, gridCell, cols });
}

/** Spells a walk of `graph`, which is any part of the floor's graph, with the moves of `after` in front. */
export function routeOf({ grid, rules, start }: Floor, graph: Graph, walk: Walk): Route {
  const cells = graph.closed ? canonicalTour(graph, walk) : walk;
  return {
    start: positionOf(grid, start === NONE ? graph.gridCell[cells[0]] : start),
    moves: (rules.after ?? "") + spellMoves(movesOf(graph, cells)),
  };
}

/** The reverse of `routeOf`. Undefined if the route leaves `graph`, or does not begin as the floor's walks do. */
export function walkOf(
  { grid, rules, start: fixedStart }: Floor,
  graph: Graph,
  route: Route,
): Walk | undefined {
  const { after = "" } = rules;
  const start = contains(grid, route.start) ? route.start.row * grid.cols + route.start.col : NONE;
  if (!route.moves.startsWith(after) || /[^ENSW]/.test(route.moves)) return undefined;
  if (fixedStart !== NONE && start !== fixedStart) return undefined;
  const first = fixedStart === NONE ? graph.gridCell.indexOf(start) : graph.start;
  return first === NONE ? undefined : walkFrom(graph, first, numberMoves(route.moves.slice(after.length)));
}

function traitsOf(flags: number, { freeStart, freeEnd, loop }: WalkRules): number {
  if (loop) return 0;
  const isDoor = !freeEnd && (flags & DOOR) !== 0;
  const isOrigin = freeStart ? !isDoor : (flags & START) !== 0;
  const ground = isDoor ? TERMINAL : TILE_TRAITS[flags >> TILE_SHIFT];
  return ground | (isOrigin ? ORIGIN : 0) | (freeEnd ? FINISH : 0);
}

/** Whether a walk can enter an open cell. Refuses a tile that the rules cannot take. */
function isEntered(grid: Grid, cell: number, { loop }: WalkRules): boolean {
  const tile = grid.cells[cell] & TILE;
  if (tile === TILES.ice)
    throw new InputError(`a timed walk takes no ice, but there is some at ${at(grid, cell)}`);
  if (loop && tile >= TILES.twice) {
    const kind = tile === TILES.twice ? "twice" : "one-way";
    throw new InputError(`a loop takes no ${kind} tiles, but there is one at ${at(grid, cell)}`);
  }
  return tile !== TILES.hole;
}

function lacking(mark: "start" | "door", letter: string, free: string): InputError {
  const options = `${marksOption(`${mark}s`)}, ${free} or ${LOOP}`;
  return new InputError(
    `a timed walk needs a ${mark}, but the maze has none: mark a cell ${letter}, or give ${options}`,
  );
}

/** The cells after the runner has made the moves of `after`. */
function crumble(grid: Grid, start: number, after: string, hasDoors: boolean): Uint16Array {
  if (start === NONE) {
    throw new InputError(`${AFTER} needs exactly one start, and does not go with ${FREE_START} or ${LOOP}`);
  }
  const cells = grid.cells.slice();
  let cell = start;
  for (const [i, move] of numberMoves(after).entries()) {
    if (move > 3)
      throw new InputError(`move ${i + 1} of ${AFTER} is ${JSON.stringify(after[i])}, not E, N, S or W`);
    const target = step(grid, cell, move);
    const fault = faultOf(cells, cell, move, target, hasDoors);
    if (fault !== undefined) {
      const what = `move ${i + 1} of ${AFTER}, ${MOVE_WORDS[move]} from ${at(grid, cell)}`;
      throw new InputError(`${what}, cannot be made: ${fault}`);
    }
    cells[cell] = (cells[cell] & TILE) === TILES.twice ? cells[cell] & ~(TILE | START) : 0;
    cells[target] |= START;
    cell = target;
  }
  return cells;
}

function faultOf(
  cells: Uint16Array,
  cell: number,
  move: number,
  target: number,
  hasDoors: boolean,
): string | undefined {
  if (hasDoors && (cells[cell] & DOOR) !== 0) return "the walk has ended at a door";
  if (((TILE_TRAITS[cells[cell] >> TILE_SHIFT] >> move) & 1) !== 0) return "the tile leads another way";
  if (target === cell) return "there is a wall";
  if (cells[target] === 0) return "that cell has crumbled";
  return (cells[target] & TILE) === TILES.hole ? "there is a hole" : undefined;
}

function at(grid: Grid, cell: number): string {
  return describePosition(positionOf(grid, cell));
}
