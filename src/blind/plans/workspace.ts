import type { Automaton } from "../../model/automaton.js";
import type { Arena } from "../../run/arena.js";
import { type Random, seededRandom } from "../../run/random.js";
import type { Budget } from "../../run/run.js";
import type { Turns } from "../../run/scheduler.js";
import { essentialStarts } from "./belief/corridor.js";

export type Range = readonly [low: number, high: number];

/** A step is about one runner making one move. This many make a unit of work, and a turn. */
export const STEPS_PER_UNIT = 125_000;
/** The share of free memory that a method's tables may take. The rest is left to the exact searches. */
const MEMORY_SHARE = 1 / 3;

export function allowanceOf(budget: Budget): number {
  return MEMORY_SHARE * budget.memoryLeft;
}

/** What the parts of one method share: the problem, its arena, chance, and the turn under way. */
export class Workspace {
  readonly automaton: Automaton;
  /** A plan that works for these starts works for all. */
  readonly starts: Int32Array;
  readonly arena: Arena;
  /** The bytes that its searches may take. */
  readonly allowance: number;
  steps = 0;
  #random: Random | undefined;
  #endOfTurn = STEPS_PER_UNIT;

  constructor(automaton: Automaton, arena: Arena) {
    this.automaton = automaton;
    this.starts = essentialStarts(automaton, arena);
    this.arena = arena;
    this.allowance = allowanceOf(arena.budget);
  }

  /** Threads differ by their seeds. Seeding waits until now, as it costs more than a small replay. */
  get random(): Random {
    this.#random ??= seededRandom(this.arena.budget.lane);
    return this.#random;
  }

  /** A random number in a range. */
  within([low, high]: Range): number {
    return low + (high - low) * this.random();
  }

  /** Counts steps as work, and tells whether the turn is over. */
  spend(steps: number): boolean {
    this.arena.budget.spend(steps / STEPS_PER_UNIT);
    this.steps += steps;
    if (this.steps < this.#endOfTurn) return false;
    this.#endOfTurn = this.steps + STEPS_PER_UNIT;
    return true;
  }

  /** Calls `action` on stretches of the numbers below `count`, each of which takes about `stepsEach`. */
  *inBatches(count: number, stepsEach: number, action: (from: number, to: number) => void): Turns {
    const batch = Math.ceil(STEPS_PER_UNIT / 4 / stepsEach);
    for (let from = 0; from < count; from += batch) {
      const to = Math.min(count, from + batch);
      action(from, to);
      if (this.spend((to - from) * stepsEach)) yield;
    }
  }
}
