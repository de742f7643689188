import type { Kernels } from "../../../kernels/replay.built.js";
import type { Heap } from "../../../run/heap.js";
import type { Turns } from "../../../run/scheduler.js";
import type { Workspace } from "../workspace.js";
import { DEAD, type Lane, OUT } from "./lanes.js";

const LANES_PER_BUNDLE = 256;
const SLOT_BYTES = LANES_PER_BUNDLE / 8;
const STEPS_PER_EDGE = 50;

/**
 * Lays lanes out for the kernel, side by side in bundles, with one bit each:
 *
 *     row    slot 0 [lane 0 … lane 255]  slot 1 [lane 0 … lane 255]  …      where runners are
 *     masks  edge 0 [lane 0 … lane 255]  edge 1 [lane 0 … lane 255]  …      which lanes have the edge
 *
 * An edge leads from one slot to another, under one move. Mazes of one width have one for each cell and move.
 */
export class Bundles {
  readonly #lanes: readonly Lane[];
  /** The place of each slot in a row, in bytes. */
  readonly #places = new Map<number, number>();
  /** For each move, the number of each edge among those of that move, by its key. */
  readonly #edges = [0, 1, 2, 3].map(() => new Map<number, { index: number; from: number; to: number }>());

  constructor(lanes: readonly Lane[]) {
    this.#lanes = lanes;
    for (const lane of lanes) {
      for (const slot of lane.slots) this.#placeOf(slot);
      forEachEdge(lane, (move, from, to) =>
        from === to ? this.#placeOf(from) : this.#edgeOf(move, from, to),
      );
    }
  }

  /** What a move goes through, on average. */
  get slotsAndEdges(): number {
    return this.#places.size + this.#edgeCount / 4;
  }

  bytesFor(mostMoves: number): number {
    const slots = 2 * (mostMoves + 3) * this.#places.size + this.#edgeCount;
    return Math.ceil(this.#lanes.length / LANES_PER_BUNDLE) * SLOT_BYTES * slots;
  }

  get #edgeCount(): number {
    return this.#edges.reduce((sum, { size }) => sum + size, 0);
  }

  /** Gives the kernel its tables, with room for plans of up to `mostMoves`. */
  *load(heap: Heap<Kernels>, mostMoves: number, workspace: Workspace): Turns {
    const rowBytes = SLOT_BYTES * this.#places.size;
    const count = Math.ceil(this.#lanes.length / LANES_PER_BUNDLE);
    const firstEdges = [0];
    for (const { size } of this.#edges) firstEdges.push(firstEdges[firstEdges.length - 1] + size);
    const edges = this.#edges.flatMap((edges) => [...edges.values()].flatMap(({ from, to }) => [from, to]));
    heap.kernels.beginLanes(
      this.#places.size,
      heap.copyOf(Int32Array.from(edges)),
      heap.copyOf(Int32Array.from(firstEdges)),
      heap.allocate(2 * rowBytes),
      heap.allocate(count * heap.kernels.bundleBytes()),
    );
    for (let first = 0; first < this.#lanes.length; first += LANES_PER_BUNDLE) {
      const stays = new Uint8Array(4 * rowBytes);
      const masks = new Uint8Array(SLOT_BYTES * this.#edgeCount);
      const starts = new Uint8Array(rowBytes);
      const failing = new Uint8Array(rowBytes).fill(255);
      for (const [bit, lane] of this.#lanes.slice(first, first + LANES_PER_BUNDLE).entries()) {
        const flip = (bytes: Uint8Array, place: number): void => {
          bytes[place + (bit >> 3)] ^= 1 << (bit & 7);
        };
        forEachEdge(lane, (move, from, to) => {
          if (from === to) flip(stays, move * rowBytes + this.#placeOf(from));
          else flip(masks, SLOT_BYTES * (firstEdges[move] + this.#edgeOf(move, from, to)));
        });
        for (const slot of lane.starts) flip(starts, this.#placeOf(slot));
        for (const slot of lane.goals) flip(failing, this.#placeOf(slot));
        if (workspace.spend(STEPS_PER_EDGE * lane.targets.length)) yield;
      }
      const rowsFrom = (row: Uint8Array): number => heap.resize(heap.copyOf(row), (mostMoves + 1) * rowBytes);
      const weights = heap.copyOf(new Float32Array(LANES_PER_BUNDLE));
      heap.kernels.addBundle(
        heap.copyOf(stays),
        heap.copyOf(masks),
        weights,
        rowsFrom(starts),
        rowsFrom(failing),
      );
    }
  }

  #placeOf(slot: number): number {
    if (!this.#places.has(slot)) this.#places.set(slot, SLOT_BYTES * this.#places.size);
    return this.#places.get(slot) as number;
  }

  #edgeOf(move: number, fromSlot: number, toSlot: number): number {
    const edges = this.#edges[move];
    const [from, to] = [this.#placeOf(fromSlot), this.#placeOf(toSlot)];
    const key = (from / SLOT_BYTES) * 2 ** 26 + to / SLOT_BYTES;
    const edge = edges.get(key) ?? { index: edges.size, from, to };
    edges.set(key, edge);
    return edge.index;
  }
}

function forEachEdge(
  { slots, targets }: Lane,
  visit: (move: number, from: number, to: number) => void,
): void {
  for (const [edge, target] of targets.entries())
    if (target !== OUT) visit(edge & 3, slots[edge >> 2], target);
  if (targets.includes(DEAD)) for (let move = 0; move < 4; move++) visit(move, DEAD, DEAD);
}
