import { CAP, CLOSE, CUP, INNER_SHIFT, OPEN } from "../../kernels/ranked/terms.js";
import type { Kernels } from "../../kernels/ranked.built.js";
import type { Heap } from "../../run/heap.js";
import { familyOf } from "./estimate.js";
import { actOn, pairingsOf } from "./pairings.js";

/** Units of work for one entry of a map. */
const ENTRY_WORK = 3e-4;

/** Gives the kernels the ranks of pairings, and what each action does to them, as the sweep comes to need them. */
export class RankMaps {
  readonly #heap: Heap<Kernels>;
  readonly #sweep: number;
  /** The terminals that are inner anywhere in the sweep. */
  readonly #inner: number;
  readonly #isTour: boolean;
  readonly #ranks = new Map<string, Map<string, number>>();
  /** For each action and set of terminals: the fewest ends that it has no maps for. */
  readonly #mapped = new Map<number, number>();

  constructor(heap: Heap<Kernels>, sweep: number, terminals: number, isTour: boolean) {
    this.#heap = heap;
    this.#sweep = sweep;
    this.#inner = (terminals >> INNER_SHIFT) << INNER_SHIFT;
    this.#isTour = isTour;
    this.#ranksOf(0, 0);
  }

  /** Prepares `action` for the patterns that have these terminals and at most `maxEnds` ends. */
  prepare(action: number, terminals: number, maxEnds: number): void {
    const key = 4 * action + terminals;
    let ends = this.#mapped.get(key) ?? 0;
    for (; ends <= maxEnds; ends++) this.#map(action, terminals, ends);
    this.#mapped.set(key, ends);
  }

  #map(action: number, terminals: number, ends: number): void {
    const heap = this.#heap;
    const sources = this.#ranksOf(terminals, ends);
    const added = action === CUP ? 2 : action === CAP ? -2 : action < CLOSE ? 1 : -1;
    if (sources.size === 0 || ends + added < 0) return;
    const targets = this.#ranksOf(
      action < OPEN ? terminals : terminals | (1 << ((action - OPEN) % 2)),
      ends + added,
    );
    for (let place = 0; place <= Math.min(ends, ends + added); place++) {
      const map = [0, 0];
      const fanIn = new Uint8Array(targets.size);
      for (const [word, rank] of sources) {
        const image = targets.get(actOn(word, action, place, this.#isTour) as string);
        if (image === undefined) continue;
        map.push(rank, image);
        map[0]++;
        map[1] = Math.max(map[1], ++fanIn[image]);
      }
      if (map[0] > 0)
        heap.kernels.setMap(this.#sweep, action, terminals, ends, place, heap.copyOf(Uint32Array.from(map)));
      heap.spend(sources.size * ENTRY_WORK);
    }
  }

  #ranksOf(terminals: number, ends: number): Map<string, number> {
    const key = `${terminals} ${ends}`;
    const known = this.#ranks.get(key);
    if (known) return known;
    const words = pairingsOf(familyOf(terminals | this.#inner, this.#isTour), ends);
    const ranks = new Map(words.map((word, rank) => [word, rank]));
    this.#ranks.set(key, ranks);
    this.#heap.kernels.setRankCount(this.#sweep, terminals, ends, ranks.size);
    return ranks;
  }
}
