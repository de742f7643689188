import { meetsGoal } from "../problem.js";
import type { Guide } from "./guide.js";
import { Mover } from "./mover.js";
import { Shortlist } from "./shortlist.js";
import type { Workspace } from "./workspace.js";

/** What keeping a set costs besides its runners, in runners. */
const SET_OVERHEAD = 10;
const MOST_SETS = 1 << 16;
const WORK_AT_A_TIME = 100_000;

/** Sets of cells, end to end. Set `i` is `cells[bounds[i]..bounds[i + 1])`. */
interface Layer {
  cells: Int32Array;
  bounds: Int32Array;
  count: number;
}

/**
 * Beam search over the sets of cells where runners may be. Candidate `4 * set + move` is the result of a move
 * from a set of the current layer. All are priced, and only the cheapest are built.
 */
export class Beam {
  /** Whether the last search kept every set that it met, so that a wider one would gain nothing. */
  wasExhaustive = false;
  /** The work of all searches so far, without their guides'. */
  work = 0;
  readonly #workspace: Workspace;
  readonly #mover: Mover;
  readonly #shortlist: Shortlist;
  /** `blockers[cell * 4 + move]` is the next cell if a runner there would stay put, so that the two merge. */
  readonly #blockers: Int32Array;
  /** The most numbers in the cells of a layer, and in the history. */
  readonly #room: number;
  #layer: Layer = { cells: new Int32Array(0), bounds: new Int32Array(0), count: 0 };
  #spare: Layer = { cells: new Int32Array(0), bounds: new Int32Array(0), count: 0 };
  /** For each set of each layer so far, 4 times its parent's place in this list, plus its move. */
  #history = new Int32Array(0);
  /** Where the current layer begins in the history. */
  #layerStart = 0;
  /** The set of the layer being built that meets the goal, or -1. */
  #winner = -1;

  constructor(workspace: Workspace) {
    const { size, next } = workspace.problem;
    this.#workspace = workspace;
    this.#mover = new Mover(workspace);
    this.#shortlist = new Shortlist(workspace);
    this.#room = Math.min(workspace.allowance / 64, 2 ** 26);
    this.#blockers = workspace.allocate(Int32Array, 4 * size).fill(size + 1);
    for (let edge = 0; edge < 4 * size; edge++) {
      const ahead = next[edge];
      if (ahead !== edge >> 2 && ahead !== size && next[4 * ahead + (edge & 3)] === ahead)
        this.#blockers[edge] = ahead;
    }
  }

  /**
   * Returns a plan that works or, if the search stalls or reaches `longest` moves, the way to its best set.
   * The work is in proportion to `effort`.
   */
  *search(guide: Guide, effort: number, longest: number, patience: number): Generator<void, Uint8Array> {
    const widest = Math.ceil(Math.min(effort / Math.sqrt(SET_OVERHEAD), MOST_SETS, this.#room / 32));
    const shortlist = this.#shortlist;
    yield* this.#begin(guide, widest);
    const best = { cost: Infinity, place: 0, length: 0 };
    let length = 0;
    while (length < longest && length - best.length < patience) {
      const count = shortlist.choose(
        4 * this.#layer.count,
        Math.min(widest, this.#width(effort, longest - length)),
      );
      if (count === 0) break;
      const cost = guide.isSettled ? shortlist.costs[shortlist.chosen[0]] : Infinity;
      yield* this.#buildLayer(guide, count);
      length++;
      if (this.#winner >= 0 || cost <= best.cost) {
        best.cost = cost;
        best.place = this.#layerStart + Math.max(0, this.#winner);
        best.length = length;
      }
      if (this.#winner >= 0) break;
    }
    this.wasExhaustive = !shortlist.hasCut && length - best.length < patience;
    return this.#movesTo(best.place, best.length);
  }

  *#begin(guide: Guide, widest: number): Generator<void> {
    const workspace = this.#workspace;
    const { starts } = workspace.problem;
    const layer = this.#layer;
    this.#shortlist.forget(4 * widest);
    layer.bounds = workspace.enlarge(layer.bounds, widest + 1);
    this.#spare.bounds = workspace.enlarge(this.#spare.bounds, widest + 1);
    layer.cells = workspace.enlarge(layer.cells, starts.length);
    layer.cells.set(starts);
    layer.bounds[1] = starts.length;
    layer.count = 1;
    this.#layerStart = 0;
    this.#winner = -1;
    this.#mover.mark(starts);
    yield* guide.advance(starts, 0, starts.length);
    this.#priceMoves(guide, layer, 0);
  }

  /** Small sets are cheap, so the beam widens as the runners thin out. */
  #width(effort: number, movesLeft: number): number {
    const { bounds, count } = this.#layer;
    const runners = bounds[count] / count + SET_OVERHEAD;
    const historyLeft = this.#room - this.#layerStart;
    const width = Math.min(
      effort / Math.sqrt(runners),
      this.#room / runners,
      historyLeft / Math.min(movesLeft, 1000),
    );
    return Math.max(1, Math.ceil(width));
  }

  *#buildLayer(guide: Guide, count: number): Generator<void> {
    const workspace = this.#workspace;
    const { chosen } = this.#shortlist;
    const parents = this.#layer;
    const layer = this.#spare;
    const start = this.#layerStart + parents.count;
    this.#history = workspace.enlarge(this.#history, start + count);
    let runners = 0;
    for (let set = 0; set < count; set++) {
      const parent = chosen[set] >> 2;
      runners += parents.bounds[parent + 1] - parents.bounds[parent];
      this.#history[start + set] = 4 * this.#layerStart + chosen[set];
    }
    layer.cells = workspace.enlarge(layer.cells, runners);
    this.#buildSet(0);
    yield* guide.advance(layer.cells, 0, layer.bounds[1]);
    this.#priceMoves(guide, layer, 0);
    const setWork = runners / count + SET_OVERHEAD;
    this.work += 2 * count * setWork;
    const batch = Math.ceil(WORK_AT_A_TIME / setWork);
    for (let first = 0; first < count; first += batch) {
      const end = Math.min(count, first + batch);
      this.#buildSets(guide, Math.max(1, first), end);
      if (workspace.spend(2 * (end - first) * setWork + 100)) yield;
    }
    layer.count = count;
    this.#layerStart = start;
    this.#layer = layer;
    this.#spare = parents;
  }

  #buildSets(guide: Guide, from: number, to: number): void {
    for (let set = from; set < to; set++) {
      this.#buildSet(set);
      this.#priceMoves(guide, this.#spare, set);
    }
  }

  #buildSet(set: number): void {
    const candidate = this.#shortlist.chosen[set];
    const parents = this.#layer;
    const { cells, bounds } = this.#spare;
    const from = parents.bounds[candidate >> 2];
    const to = parents.bounds[(candidate >> 2) + 1];
    const at = bounds[set];
    const end = this.#mover.move(parents.cells, from, to, candidate & 3, cells, at);
    bounds[set + 1] = end;
    if (meetsGoal(this.#workspace.problem, cells, end - at, at)) this.#winner = set;
  }

  /** Prices all four moves from the set that the mover has just marked, counting merged runners once. */
  #priceMoves({ costs, row }: Guide, { cells, bounds }: Layer, set: number): void {
    const { next } = this.#workspace.problem;
    const { marks, stamp } = this.#mover;
    const blockers = this.#blockers;
    let east = 0;
    let north = 0;
    let south = 0;
    let west = 0;
    for (let i = bounds[set], end = bounds[set + 1]; i < end; i++) {
      const edge = cells[i] << 2;
      if (marks[blockers[edge]] !== stamp) east += costs[(row + next[edge]) | 0];
      if (marks[blockers[edge | 1]] !== stamp) north += costs[(row + next[edge | 1]) | 0];
      if (marks[blockers[edge | 2]] !== stamp) south += costs[(row + next[edge | 2]) | 0];
      if (marks[blockers[edge | 3]] !== stamp) west += costs[(row + next[edge | 3]) | 0];
    }
    const prices = this.#shortlist.costs;
    prices[4 * set] = east;
    prices[4 * set + 1] = north;
    prices[4 * set + 2] = south;
    prices[4 * set + 3] = west;
  }

  #movesTo(place: number, length: number): Uint8Array {
    const moves = new Uint8Array(length);
    for (let i = length - 1, at = place; i >= 0; i--) {
      moves[i] = this.#history[at] & 3;
      at = this.#history[at] >> 2;
    }
    return moves;
  }
}
