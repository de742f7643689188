import { otherEnd } from "../../../model/contraction.js";
import { NONE } from "../../../model/graph.js";
import type { Arena } from "../../../run/arena.js";
import { type Random, randomBelow } from "../../../run/random.js";
import type { Budget } from "../../../run/run.js";
import type { CycleCover } from "../../graph/cycle-cover.js";
import { Subtours } from "../../graph/subtours.js";
import { AlternatingSearch, type SearchRules } from "./search.js";

// Subtour patching (Karp, 1979), with alternating cycles of any length as the patches.

/** The searches in a row that may fail to join a subtour. Each looks farther than the last. */
const PATIENCE = 30;
const STATES_PER_TRY = 60;
/** The first searches must join a subtour, and the first few may not lose cells. */
const STRICT_TRIES = 2;
const LOSSLESS_TRIES = 4;
/** How often a patch may add a subtour on the way to joining others. */
const SETBACK_CHANCE = 0.03;
const EXIT_DRAWS = 40;
/** Past this share of changed junctions, a new index costs less than tracing subtours by the old one. */
const MAX_CHANGED_SHARE = 1 / 512;
const WORK_PER_CHANGE = 2e-4;
const INDEX_WORK = 1e-5;

/** Lengthens a cycle by an alternating cycle, and then joins the subtours that this split off by further ones. */
export class Patcher {
  readonly #cover: CycleCover;
  readonly #search: AlternatingSearch;
  readonly #random: Random;
  readonly #budget: Budget;
  /** Known from the first toggle of an attempt on. */
  #subtours!: Subtours;
  /** The edges toggled since the cover was last one cycle. */
  #toggled: number[] = [];

  constructor(cover: CycleCover, prices: Int32Array, random: Random, arena: Arena) {
    this.#cover = cover;
    this.#search = new AlternatingSearch(cover, prices, arena);
    this.#random = random;
    this.#budget = arena.budget;
  }

  /** Tries an alternating cycle through the end `first`, and tells whether the cycle grew. It is never left shorter. */
  lengthenThrough(first: number, rules: SearchRules, patience = PATIENCE): boolean {
    const cover = this.#cover;
    if (cover.changed.length > 1 + cover.network.size * MAX_CHANGED_SHARE) {
      cover.reindex();
      this.#budget.spend(cover.network.size * INDEX_WORK);
    }
    const [before, changes] = [cover.length, cover.changed.length];
    this.#toggled = [];
    if (!this.#search.search(first, 1, rules, (edges) => this.#apply(edges, before + 1, Infinity)))
      return false;
    this.#budget.count("patches", 1);
    const isJoined = this.#joinSubtours(before + 1, patience) || this.#joinSubtours(before, patience);
    const { main } = this.#subtours;
    if (main.isMisdirected || (!isJoined && main.moves <= before)) cover.undo(this.#toggled, changes);
    else if (!isJoined) cover.load(cover.edges(main.junctions[0]));
    return cover.length > before;
  }

  #joinSubtours(minLength: number, patience: number): boolean {
    let fewest = this.#subtours.list.length;
    for (let tries = 0; this.#subtours.list.length > 1 && tries < patience; ) {
      const first = this.#randomExit();
      const minGain = tries < LOSSLESS_TRIES ? 0 : minLength - this.#cover.length;
      const setback = this.#random() < SETBACK_CHANCE ? 1 : 0;
      const maxSubtours = this.#subtours.list.length + setback - (tries < STRICT_TRIES ? 1 : 0);
      const rules = { lowest: -1, spread: 1, maxStates: STATES_PER_TRY * (1 + tries) };
      if (first !== NONE) {
        this.#search.search(first, minGain, rules, (edges) => this.#apply(edges, minLength, maxSubtours));
      }
      tries = this.#subtours.list.length < fewest ? 0 : tries + 1;
      fewest = Math.min(fewest, this.#subtours.list.length);
    }
    return this.#subtours.list.length === 1;
  }

  /** Either end of an edge between a subtour and the junctions off it, or `NONE` if none turned up. */
  #randomExit(): number {
    const { ends, firstIncident, incident } = this.#cover.network;
    const [subtours, random] = [this.#subtours, this.#random];
    const strays = subtours.list.filter((subtour) => subtour !== subtours.main);
    const stray = strays[randomBelow(random, strays.length)];
    for (let draw = 0; draw < EXIT_DRAWS; draw++) {
      const junction = subtours.randomJunctionOf(stray, random);
      const degree = firstIncident[junction + 1] - firstIncident[junction];
      const edge = incident[firstIncident[junction] + randomBelow(random, degree)];
      if (subtours.subtourOf(otherEnd(ends, edge, junction)) !== stray)
        return 2 * edge + randomBelow(random, 2);
    }
    return NONE;
  }

  /** Toggles an alternating cycle, unless the cover would cross itself, be too short or have too many subtours. */
  #apply(edges: readonly number[], minLength: number, maxSubtours: number): boolean {
    const cover = this.#cover;
    const changes = cover.changed.length;
    this.#budget.spend((edges.length + changes) * WORK_PER_CHANGE);
    if (!cover.toggle(edges)) return false;
    const subtours = cover.length >= minLength ? new Subtours(cover) : undefined;
    if (!subtours || subtours.list.length > maxSubtours) {
      cover.undo(edges, changes);
      return false;
    }
    this.#subtours = subtours;
    for (const edge of edges) this.#toggled.push(edge);
    return true;
  }
}
