import { meetsGoal } from "../problem.js";
import type { Guide } from "./guide.js";
import { History } from "./history.js";
import { Mover } from "./mover.js";
import { Shortlist } from "./shortlist.js";
import type { Workspace } from "./workspace.js";

/** What keeping a set costs besides its runners, in runners. */
const SET_OVERHEAD = 10;
const LAYER_OVERHEAD = 100;
const LEAST_EFFORT = 60;
const MOST_SETS = 1 << 16;
/** The beam narrows once its history has room for fewer than this many layers of the same width. */
const SPARE_LAYERS = 200;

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
export class ForwardBeam {
  /** Whether the last search kept every set that it met, so that a wider one would gain nothing. */
  wasExhaustive = false;
  readonly #workspace: Workspace;
  readonly #mover: Mover;
  readonly #shortlist: Shortlist;
  readonly #history: History;
  /** `blockers[cell * 4 + move]` is the next cell if a runner there would stay put, so that the two merge. */
  readonly #blockers: Int32Array;
  /** The most numbers in the cells of a layer, and in the history. */
  readonly #room: number;
  #layer: Layer = { cells: new Int32Array(0), bounds: new Int32Array(0), count: 0 };
  #spare: Layer = { cells: new Int32Array(0), bounds: new Int32Array(0), count: 0 };
  /** Effort is the width times the square root of a set's size. The last search tells what it costs. */
  #workPerEffort = 0;
  /** The set of the layer being built that meets the goal, or -1. */
  #winner = -1;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#mover = new Mover(workspace);
    this.#shortlist = new Shortlist(workspace);
    this.#history = new History(workspace);
    this.#room = Math.min(workspace.allowance / 64, 2 ** 26);
    this.#blockers = workspace.allocate(Int32Array, 4 * workspace.problem.size);
  }

  /** Returns a plan that works or, if the search stalls or reaches `longest` moves, the way to its best set. */
  *search(guide: Guide, work: number, longest: number): Generator<void, Uint8Array> {
    const effort = Math.max(LEAST_EFFORT, this.#workPerEffort && work / this.#workPerEffort);
    const scale = this.#workspace.problem.size + effort;
    const widest = Math.ceil(Math.min(effort / Math.sqrt(SET_OVERHEAD), MOST_SETS, this.#room / 32));
    const shortlist = this.#shortlist;
    yield* this.#begin(guide, widest);
    const history = this.#history;
    let spent = 0;
    while (this.#winner < 0 && history.depth < longest && !history.hasStalled(scale)) {
      const count = shortlist.choose(4 * this.#layer.count, Math.min(widest, this.#width(effort)));
      if (count === 0) break;
      history.addLayer(shortlist.chosen, count);
      history.propose(0, guide.isSettled ? shortlist.costs[shortlist.chosen[0]] : Infinity);
      spent += yield* this.#buildLayer(guide, count);
    }
    if (this.#winner >= 0) history.propose(this.#winner, -1);
    // A search that stalled early must not make the next one look far cheaper than it is.
    this.#workPerEffort = Math.max(spent / effort, this.#workPerEffort / 2);
    this.wasExhaustive = !shortlist.hasCut && !history.hasStalled(scale);
    return history.traceBest().reverse();
  }

  *#begin(guide: Guide, widest: number): Generator<void> {
    const workspace = this.#workspace;
    const { size, starts } = workspace.problem;
    if (this.#layer.count === 0)
      yield* workspace.inBatches(4 * size, 2, (from, to) => this.#findBlockers(from, to));
    const layer = this.#layer;
    this.#shortlist.forget(4 * widest);
    layer.bounds = workspace.enlarge(layer.bounds, widest + 1);
    this.#spare.bounds = workspace.enlarge(this.#spare.bounds, widest + 1);
    layer.cells = workspace.enlarge(layer.cells, starts.length);
    layer.cells.set(starts);
    layer.bounds[1] = starts.length;
    layer.count = 1;
    this.#history.clear();
    this.#winner = -1;
    this.#mover.mark(starts);
    yield* guide.advance(starts, 0, starts.length);
    this.#priceMoves(guide, layer, 0);
  }

  #findBlockers(from: number, to: number): void {
    const { size, next } = this.#workspace.problem;
    const neverMarked = size + 1;
    for (let edge = from; edge < to; edge++) {
      const ahead = next[edge];
      const blocks = ahead !== edge >> 2 && ahead !== size && next[4 * ahead + (edge & 3)] === ahead;
      this.#blockers[edge] = blocks ? ahead : neverMarked;
    }
  }

  /** Small sets are cheap, so the beam widens as the runners thin out. */
  #width(effort: number): number {
    const { bounds, count } = this.#layer;
    const runners = bounds[count] / count + SET_OVERHEAD;
    const affordable = Math.min(this.#room / runners, (this.#room - this.#history.size) / SPARE_LAYERS);
    return Math.max(1, Math.ceil(Math.min(effort / Math.sqrt(runners), affordable)));
  }

  /** Builds the sets that the shortlist chose, and returns the work of that. */
  *#buildLayer(guide: Guide, count: number): Generator<void, number> {
    const workspace = this.#workspace;
    const { chosen } = this.#shortlist;
    const parents = this.#layer;
    const layer = this.#spare;
    let runners = 0;
    for (let set = 0; set < count; set++) {
      const parent = chosen[set] >> 2;
      runners += parents.bounds[parent + 1] - parents.bounds[parent];
    }
    layer.cells = workspace.enlarge(layer.cells, runners);
    // The guide sets its pace by the cheapest set, which comes first.
    this.#buildSet(0);
    if (workspace.spend(LAYER_OVERHEAD)) yield;
    yield* guide.advance(layer.cells, 0, layer.bounds[1]);
    const setWork = 2 * (runners / count + SET_OVERHEAD);
    yield* workspace.inBatches(count, setWork, (from, to) => this.#buildSets(guide, from, to));
    layer.count = count;
    this.#layer = layer;
    this.#spare = parents;
    return count * setWork;
  }

  #buildSets(guide: Guide, from: number, to: number): void {
    for (let set = from; set < to; set++) {
      if (set > 0) this.#buildSet(set);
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
}
