import { blockGrid, FLOOR } from "../../maze/grid.js";
import { floorOf, walkGraphOf } from "../../maze/walk-graph.js";
import { NONE } from "../../model/graph.js";
import { type Random, randomBelow } from "../../run/random.js";
import { UNLIMITED } from "../../run/run.js";
import { HamiltonianSearch } from "../../walk/graph/hamiltonian.js";

/** Replaces `removed` cells of a walk, from `index` on, with `added`. */
interface Change {
  readonly index: number;
  readonly removed: number;
  readonly added: readonly number[];
}

/** A change whose proof takes more branches than this is dropped. */
const MAX_BRANCHES = 200;
/** How often a change that loses a cell is tried, beside one that does not. */
const SHRINK_ODDS = 0.3;
const CHANGES_PER_CELL = 300;

/**
 * Grows a walk whose cells have no other covering walk. Each change is small and could be undone on any walk
 * that keeps its new moves, so a second solution must lack one of those, which is quick to rule out.
 */
export class LevelGrower {
  /** The cell beyond each side of each cell, or `NONE`. */
  readonly #next: Int32Array;
  readonly #freeEnd: boolean;
  readonly #random: Random;
  readonly #search: HamiltonianSearch;
  readonly #isFloor: Uint8Array;
  #walk: number[] = [];

  constructor(rows: number, cols: number, freeEnd: boolean, random: Random) {
    const room = blockGrid(rows, cols, new Uint16Array(rows * cols).fill(FLOOR));
    const { next, gridCell } = walkGraphOf(floorOf(room, { freeStart: true, freeEnd: true }), UNLIMITED);
    this.#next = next.slice();
    this.#freeEnd = freeEnd;
    this.#random = random;
    this.#search = new HamiltonianSearch({ next, gridCell, cols });
    this.#isFloor = new Uint8Array(rows * cols);
  }

  /** The work done so far, at some 20 million units a second. */
  get work(): number {
    return this.#search.work;
  }

  /** A new walk of at least `size` cells or, if the growth stalls or `work` reaches its limit, the longest on the way. */
  grow(size: number, workLimit: number): readonly number[] {
    const cells = this.#isFloor.length;
    this.#walk = [randomBelow(this.#random, cells)];
    this.#isFloor.fill(0)[this.#walk[0]] = 1;
    let longest = this.#walk;
    for (
      let left = CHANGES_PER_CELL * cells;
      left > 0 && longest.length < size && this.work < workLimit;
      left--
    ) {
      const change = this.#randomChange();
      if (change && this.#random() < SHRINK_ODDS ** (change.removed - change.added.length))
        this.#tryOut(change);
      if (this.#walk.length > longest.length) longest = this.#walk;
    }
    return longest;
  }

  /** The wall cell beside `cell`, or undefined. */
  #wallBeside(cell: number, move: number): number | undefined {
    const other = this.#next[4 * cell + move];
    return other === NONE || this.#isFloor[other] ? undefined : other;
  }

  #randomChange(): Change | undefined {
    const walk = this.#walk;
    const index = randomBelow(this.#random, walk.length + 2) - 1;
    const move = randomBelow(this.#random, 4);
    if (index < 0 || index === walk.length) {
      const end = index < 0 ? 0 : index - 1;
      const next = this.#wallBeside(walk[end], move);
      if (next !== undefined) return { index: Math.max(0, index), removed: 0, added: [next] };
      return walk.length > 3 ? { index: end, removed: 1, added: [] } : undefined;
    }
    const [from, second, third, fourth] = [walk[index], walk[index + 1], walk[index + 2], walk[index + 3]];
    const aside = this.#wallBeside(from, move);
    if (aside === undefined) {
      const isHairpin = fourth - third === from - second && walk.length > 4;
      return isHairpin ? { index: index + 1, removed: 2, added: [] } : undefined;
    }
    // A corner turns inside out, or one move becomes a hairpin of three.
    if (third - second === aside - from) return { index: index + 1, removed: 1, added: [aside] };
    const beyond = second === undefined ? undefined : this.#wallBeside(second, move);
    return beyond === undefined ? undefined : { index: index + 1, removed: 0, added: [aside, beyond] };
  }

  #tryOut({ index, removed, added }: Change): void {
    const walk = this.#walk.toSpliced(index, removed, ...added);
    const last = walk.length - 1;
    if (last >= 2) {
      // A walk alternates between the colours of a chessboard, so its length fixes the colour of its end.
      this.#search.lay(walk, (end) => (this.#freeEnd ? (last - end) % 2 === 0 : end === last));
      if (!this.#search.isForced(index - 1, index + added.length, MAX_BRANCHES)) return;
    }
    for (const cell of this.#walk.slice(index, index + removed)) this.#isFloor[cell] = 0;
    for (const cell of added) this.#isFloor[cell] = 1;
    this.#walk = walk;
  }
}
