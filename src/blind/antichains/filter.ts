import type { Turns } from "../../run/scheduler.js";
import { BATCH, CHUNK, type SetList, type SetLists, type Step } from "./lists.js";

/** The kinds of match in `kernels/antichains/subsets.ts`. */
const [SUBSET, SMALLER, DISJOINT] = [0, 1, 2];
/** A method yields after each round of this many sets. */
const ROUND = 128 * BATCH;
/** A set's neighbours are those of this many chunks. */
const NEAR_CHUNKS = 2;
/** Tries cost about this many times as much to build as to search. */
const LOPSIDED = 4;
const TRIE_BYTES_PER_SET = 80;
/** A batch is in this many tries at most, with at most one waiting visit for each of their sets. */
const OPEN_TRIES = 16;
const QUEUE_BYTES_PER_SET = 192;

/** The tries of a sorted list. They take more memory than the list, and so are built for each use. */
class Filter {
  readonly #lists: SetLists;
  readonly #match: number;
  readonly #tries: [pointer: number, count: number, bytes: number];
  readonly #queues: [pointer: number, bytes: number];

  constructor(lists: SetLists, { pointer, count }: SetList, match: number) {
    const { heap, scratch, rowBytes } = lists;
    const trieCount = Math.ceil(count / CHUNK);
    const trieBytes = TRIE_BYTES_PER_SET * Math.min(count, CHUNK) + 32 * rowBytes;
    const tries = heap.allocate(trieCount * trieBytes);
    const testsSizes = Number(match === SMALLER);
    heap.parallel(trieCount, "buildTrie", ...scratch, pointer, count, CHUNK, tries, trieBytes, testsSizes);
    lists.spend("index", count);
    const queueBytes = QUEUE_BYTES_PER_SET * (Math.min(count, OPEN_TRIES * CHUNK) + 4);
    this.#lists = lists;
    this.#match = match;
    this.#tries = [tries, trieCount, trieBytes];
    this.#queues = [heap.allocate(heap.workers * queueBytes), queueBytes];
  }

  /** Closes up the sets that pass, and gives their number. Only a match that is disjoint lets a set pass. */
  *apply(list: SetList, reach = this.#tries[1]): Turns<number> {
    const lists = this.#lists;
    const { heap, scratch, rowBytes } = lists;
    const marks = heap.allocate((list.count + BATCH) / 8);
    for (let first = 0; first < list.count; first += ROUND) {
      const { pointer, count } = lists.part(list, first, ROUND);
      const search = [...this.#tries, this.#match, ...this.#queues, marks, first / BATCH, reach] as const;
      const visits = heap.parallel(
        Math.ceil(count / BATCH),
        "markUnmatched",
        ...scratch,
        pointer,
        count,
        ...search,
      );
      lists.spend("visit", visits);
      lists.spend("match", count);
      lists.budget.count("trieVisits", visits);
      yield;
    }
    const kept = heap.kernels.keepMarked(
      rowBytes,
      list.pointer,
      list.count,
      marks,
      Number(this.#match === DISJOINT),
    );
    heap.free(marks);
    return kept;
  }

  free(): void {
    this.#lists.heap.free(this.#tries[0]);
    this.#lists.heap.free(this.#queues[0]);
  }
}

function* filter(lists: SetLists, list: SetList, others: SetList, match: number, reach?: number): Turns {
  const tries = new Filter(lists, others, match);
  const kept = yield* tries.apply(list, reach);
  tries.free();
  lists.resize(list, kept);
}

/** Drops each set of a sorted list that holds another, which leaves an antichain. */
export function keepMinimal(lists: SetLists, list: SetList): Turns {
  return filter(lists, list, list, SMALLER);
}

/** Like `keepMinimal`, but looks only among each set's neighbours. That finds most, in a fraction of the time. */
export function keepLocallyMinimal(lists: SetLists, list: SetList): Turns {
  return filter(lists, list, list, SMALLER, NEAR_CHUNKS);
}

/** Drops each set that holds a set of the sorted list `others`. */
export function dropSupersets(lists: SetLists, list: SetList, others: SetList): Turns {
  return filter(lists, list, others, SUBSET);
}

/** Keeps the sets of a sorted list that share no state with some set of the sorted list `opposite`. */
export function* keepFitting(lists: SetLists, list: SetList, opposite: SetList): Turns {
  if (!isFarShorter(list.count, opposite)) return yield* filter(lists, list, opposite, DISJOINT);
  const partners = lists.copy(opposite);
  yield* filter(lists, partners, list, DISJOINT);
  yield* filter(lists, list, partners, DISJOINT);
  lists.free(partners);
}

/** Then it costs less to find the few sets of `opposite` that fit any, than to build the tries of all. */
function isFarShorter(count: number, opposite: SetList): boolean {
  return count * LOPSIDED < opposite.count;
}

/** The images of `sets`, sorted and distinct. With `opposite`, only those that `keepFitting` would keep. */
export function* fittingImages(
  lists: SetLists,
  sets: SetList,
  step: Step,
  opposite?: SetList,
): Turns<SetList> {
  const isLopsided = opposite && isFarShorter(4 * sets.count, opposite);
  const tries = opposite && !isLopsided && new Filter(lists, opposite, DISJOINT);
  const images = lists.of([]);
  for (let first = 0; first < sets.count; first += ROUND / 4) {
    const end = images.count;
    lists.appendImages(images, lists.part(sets, first, ROUND / 4), step);
    if (tries) images.count = end + (yield* tries.apply(lists.part(images, end, ROUND)));
  }
  if (tries) tries.free();
  lists.sort(images);
  if (isLopsided) yield* keepFitting(lists, images, opposite);
  return images;
}
