import type { Arena, Growing } from "../../run/arena.js";
import type { Budget } from "../../run/run.js";
import type { Walk } from "../paths.js";
import type { SweepOrder } from "./order.js";
import { MOVES } from "./records.js";
import { choiceOf, replay } from "./replay.js";
import { type LengthRange, SpanTracker } from "./spans.js";
import { type Layer, Sweep, type Tally } from "./sweep.js";

/** Bit i of the `words` integers from `s * words` is set if state s has the length `shortest[s] + 2 * i`. */
interface Sets {
  readonly shortest: Int32Array;
  readonly bits: Int32Array;
  readonly words: number;
}

const BYTES_PER_KEPT_LAYER = 800;
const WORDS_PER_POLL = 2_000_000;

/** The lengths of all cycles, ascending, or undefined if the sweep gave up. */
export function cycleLengths(order: SweepOrder, maxWork: number, arena: Arena): number[] | undefined {
  const tally = new LengthSets(order, { least: 0, most: order.network.maxMoves }, arena);
  const ending = new Sweep(order, arena).run(tally, maxWork);
  if (ending !== "cycle") return ending === "none" ? [] : undefined;
  const { sets } = tally;
  const candidates = Array.from({ length: sets.words * 32 }, (_, i) => sets.shortest[0] + 2 * i);
  return candidates.filter((length) => hasLength(sets, 0, length));
}

/** A cycle of exactly `moves` moves: null if there is none, and undefined if the sweep gave up. */
export function cycleOfLength(
  order: SweepOrder,
  moves: number,
  maxWork: number,
  arena: Arena,
): Walk | null | undefined {
  const tally = new LengthSets(order, { least: moves, most: moves }, arena);
  const history: { from: Int32Array; to: Int32Array; movesOf: Int32Array; before: Sets }[] = [];
  let size = 1;
  const advance = (layer: Layer, sweep: Sweep): void => {
    const { arrows, from, to, outcomeOf, outcomes } = layer;
    const { shortest, bits, words } = tally.sets;
    arena.claim(BYTES_PER_KEPT_LAYER);
    const movesOf = arena.ints(arrows);
    for (let arrow = 0; arrow < arrows; arrow++) movesOf[arrow] = outcomes[outcomeOf[arrow] + MOVES];
    const before = { shortest: arena.copy(shortest, size), bits: arena.copy(bits, size * words), words };
    history.push({ from: arena.copy(from, arrows), to: arena.copy(to, arrows), movesOf, before });
    size = layer.size;
    tally.advance(layer, sweep);
  };
  const ending = new Sweep(order, arena).run({ advance }, maxWork);
  if (ending === "stopped") return undefined;
  if (ending === "none" || !hasLength(tally.sets, 0, moves)) return null;

  let [state, left] = [0, moves];
  const choices = history.reverse().map(({ from, to, movesOf, before }) => {
    let arrow = to.indexOf(state);
    while (!hasLength(before, from[arrow], left - movesOf[arrow])) arrow = to.indexOf(state, arrow + 1);
    state = from[arrow];
    left -= movesOf[arrow];
    return choiceOf(from, arrow);
  });
  return replay(order, choices.reverse(), arena);
}

function hasLength({ shortest, bits, words }: Sets, state: number, length: number): boolean {
  const bit = (length - shortest[state]) / 2;
  if (!Number.isInteger(bit) || bit < 0 || bit >= words * 32) return false;
  return ((bits[state * words + (bit >> 5)] >> bit) & 1) !== 0;
}

/** Keeps the set of lengths with which each state is reached. */
class LengthSets implements Tally {
  sets: Sets;
  readonly #tracker: SpanTracker;
  readonly #budget: Budget;
  #memory: Growing<Int32Array>;
  #spare: Growing<Int32Array>;

  constructor(order: SweepOrder, range: LengthRange, arena: Arena) {
    this.#tracker = new SpanTracker(order, range, arena);
    this.#budget = arena.budget;
    this.#memory = arena.growingInts();
    this.#spare = arena.growingInts();
    this.sets = { shortest: this.#tracker.spans.shortest, bits: this.#memory.filled(1, 1), words: 1 };
  }

  advance(layer: Layer, sweep: Sweep): void {
    const { size, arrows, outcomeOf, outcomes } = layer;
    const { shortest, first } = this.#tracker.advance(layer, sweep);
    let widest = 0;
    for (let state = 0; state < size; state++) widest = Math.max(widest, first[state + 1] - first[state]);
    const words = (widest + 31) >> 5;
    const bits = this.#spare.filled(size * words, 0);
    const before = this.sets;
    for (let arrow = 0, work = 0; arrow < arrows; arrow++, work += before.words) {
      if (work >= WORDS_PER_POLL) {
        work = 0;
        this.#budget.poll();
      }
      const from = layer.from[arrow];
      const to = layer.to[arrow];
      const shift = (before.shortest[from] + outcomes[outcomeOf[arrow] + MOVES] - shortest[to]) >> 1;
      for (let word = 0, target = shift >> 5; word < before.words; word++, target++) {
        const set = before.bits[from * before.words + word];
        if (target >= 0 && target < words) bits[to * words + target] |= set << shift;
        // The bits that spill into the next word. Two shifts, as a shift by 32 would be none.
        if (target >= -1 && target + 1 < words) bits[to * words + target + 1] |= (set >>> 1) >>> ~shift;
      }
    }
    this.sets = { shortest, bits, words };
    [this.#memory, this.#spare] = [this.#spare, this.#memory];
  }
}
