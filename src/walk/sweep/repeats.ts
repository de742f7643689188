import type { Arena } from "../../run/arena.js";
import type { Budget } from "../../run/run.js";
import { NONE } from "../graph.js";
import { Arrows } from "./arrows.js";
import { LINK, type Network } from "./network.js";
import type { SweepOrder } from "./order.js";
import { type Step, Steps } from "./steps.js";
import { StateTable } from "./table.js";

/** The steps from `first` up to `end` change states just as those `period` steps earlier or later do. */
export interface Repeats {
  readonly first: number;
  readonly end: number;
  readonly period: number;
}

/** What a repeating step keeps from one round to the next. Only states that are new need the rule. */
export class Station {
  readonly targets: StateTable;
  readonly arrows: Arrows;
  /** How many states of the station before have their arrows. */
  expanded = 0;

  constructor(words: number, arena: Arena) {
    this.targets = new StateTable(words, arena);
    this.targets.beginGroup(0);
    this.arrows = new Arrows(arena);
  }
}

/** Longer steps cost more to work out, but there are fewer layers to keep. */
export const REPEATING_FORKS = 3;
const MIN_ROUNDS = 4;
const MAX_SHAPES = 400;
const STEPS_PER_POLL = 1024;

/** The repeating stretch in the middle of a sweep, as the rows of an open floor make, if it is most of it. */
export function findRepeats({ network, junctions }: SweepOrder, budget: Budget): Repeats | undefined {
  const steps = new Steps(network, junctions, REPEATING_FORKS);
  const numbers = new Map<string, number>();
  const shapes: number[] = [];
  for (let step = steps.next(); step; step = steps.next()) {
    const shape = shapeOf(step, steps.slotOf, network);
    if (!numbers.has(shape)) numbers.set(shape, numbers.size);
    if (numbers.size > MAX_SHAPES) return undefined;
    if (shapes.push(numbers.get(shape) as number) % STEPS_PER_POLL === 0) budget.poll();
  }
  const middle = shapes.length >> 1;
  const period = shapes.indexOf(shapes[middle], middle + 1) - middle;
  if (period < 0) return undefined;
  let [first, end] = [middle, middle + period];
  while (first > 0 && shapes[first - 1] === shapes[first - 1 + period]) first--;
  while (end < shapes.length && shapes[end] === shapes[end - period]) end++;
  return end - first >= Math.max(MIN_ROUNDS * period, shapes.length / 2) ? { first, end, period } : undefined;
}

/** Steps of one shape do the same to a packed state, though their edges may differ in length. */
function shapeOf({ decisions, reads, writes }: Step, slotOf: Int32Array, network: Network): string {
  const touched = decisions.flatMap(({ junction, exit }) => [
    junction,
    exit === NONE ? NONE : network.leadsTo[exit],
  ]);
  const slotIn = (list: readonly number[], junction: number): number =>
    list.includes(junction) ? slotOf[junction] : 0;
  return JSON.stringify([
    touched.map((junction) => [
      junction === NONE ? NONE : touched.indexOf(junction),
      slotIn(reads, junction),
      slotIn(writes, junction),
    ]),
    decisions.map(({ exit }) => exit !== NONE && network.moves[exit] === LINK),
  ]);
}
