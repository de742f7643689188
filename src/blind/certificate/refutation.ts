// LRAT: Cruz-Filipe, Heule, Hunt, Kaufmann and Schneider-Kamp, "Efficient certified RAT verification" (2017).

import type { Arena } from "../../run/arena.js";
import { Contradiction } from "../../run/incumbent.js";
import { NogoodSearch } from "../nogoods/search.js";
import type { NogoodStore } from "../nogoods/store.js";
import { PlanIncumbent } from "../subject.js";
import type { PlanFormula } from "./formula.js";

/** Refutes `CONTRADICTION`. */
export const PLAIN_REFUTATION = ["3 0 1 2 0"];

/** A lemma takes this many clause numbers: one for each move, and its own. */
const LEMMA_CLAUSES = 5;
const NONE = -1;
const LEMMA_BYTES = 250;
const LEMMAS_PER_UNIT = 100;

/** That runners cannot be on all of `states` at its step. */
interface Lemma {
  /** Ascending. */
  readonly states: readonly number[];
  /** For each move, the lemma of the next step that rules it out, or `NONE` where it loses a runner. */
  readonly reasons: number[];
}

/**
 * A proof that a `PlanFormula` is unsatisfiable, made of the nogoods that refute the starts. A nogood that needs
 * more moves than are left at some step is a clause there, and follows from one clause of the next step for each
 * move.
 */
export class Refutation {
  readonly #formula: PlanFormula;
  /** The lemmas that are needed at each step. The first step has one, a subset of the starts. */
  readonly #steps: Lemma[][];

  /** Searches, within the arena's budget. Throws `Contradiction` if the formula has a plan after all. */
  constructor(formula: PlanFormula, arena: Arena) {
    const { automaton, moves } = formula;
    const { budget } = arena;
    const { properties, starts } = automaton;
    const incumbent = new PlanIncumbent(automaton, budget);
    const search = new NogoodSearch({ automaton, properties, budget, incumbent, anyShortest: true }, arena);
    for (; search.lowerBound <= moves; budget.poll()) {
      if (search.plan)
        throw new Contradiction(`a plan of ${search.plan.length} moves was both found and refuted`);
      search.advance();
    }
    this.#formula = formula;
    this.#steps = [[{ states: nogoodAmong(search.store, starts, starts.length, moves), reasons: [] }]];
    for (let step = 0; step < moves; step++) this.#steps.push(this.#explain(step, search.store, arena));
  }

  /** The lines of LRAT, from the last step to the first. Each clause is deleted once it has served. */
  *lines(): Generator<string> {
    const formula = this.#formula;
    let first = formula.clauseCount + 1;
    let laterFirst = first;
    for (let step = formula.moves; step >= 0; step--) {
      const lemmas = this.#steps[step];
      for (const [index, lemma] of lemmas.entries()) {
        yield* this.#derive(lemma, step, first + LEMMA_CLAUSES * index, laterFirst);
      }
      const later = this.#steps[step + 1]?.map((_, index) => clauseOf(laterFirst, index)) ?? [];
      laterFirst = first;
      first += LEMMA_CLAUSES * lemmas.length;
      if (later.length > 0) yield `${first - 1} d ${later.join(" ")} 0`;
    }
    const starts = this.#steps[0][0].states.map((state) => formula.startClause(state));
    yield `${first} 0 ${starts.join(" ")} ${first - 1} 0`;
  }

  /** Gives the lemmas of `step` their reasons, and returns those. */
  #explain(step: number, store: NogoodStore, arena: Arena): Lemma[] {
    const { size, next } = this.#formula.automaton;
    const movesLeft = this.#formula.moves - step - 1;
    const image = new Int32Array(store.found.length);
    const later: Lemma[] = [];
    const placeOf = new Map<string, number>();
    const reasonFor = (states: readonly number[], move: number): number => {
      let count = 0;
      for (const state of states) {
        const target = next[4 * state + move];
        if (target > size) return NONE;
        if (target < size) image[count++] = target;
      }
      const nogood = nogoodAmong(store, image, count, movesLeft);
      const key = nogood.join();
      if (!placeOf.has(key)) {
        arena.claim(LEMMA_BYTES + 8 * nogood.length);
        placeOf.set(key, later.push({ states: nogood, reasons: [] }) - 1);
      }
      return placeOf.get(key) as number;
    };
    for (const { states, reasons } of this.#steps[step]) {
      for (let move = 0; move < 4; move++) reasons.push(reasonFor(states, move));
      arena.budget.spend(1 / LEMMAS_PER_UNIT);
      arena.budget.poll();
    }
    return later;
  }

  /** With runners on all the lemma's states no move can be made, so the plan stops there, short of the goal. */
  *#derive({ states, reasons }: Lemma, step: number, first: number, laterFirst: number): Generator<string> {
    const formula = this.#formula;
    const { kind, size, next } = formula.automaton;
    const literals = states.map((state) => -formula.at(state, step)).join(" ");
    const hints: number[] = [];
    const temporary: number[] = [];
    for (const [move, reason] of reasons.entries()) {
      const clauseTo = (target: number): number =>
        formula.moveClause(states.find((state) => next[4 * state + move] === target) as number, move, step);
      if (reason === NONE) {
        hints.push(clauseTo(size + 1));
        continue;
      }
      const arrivals = this.#steps[step + 1][reason].states.map(clauseTo).join(" ");
      yield `${first + move} ${literals} -${formula.move(move, step)} 0 ${arrivals} ${clauseOf(laterFirst, reason)} 0`;
      hints.push(first + move);
      temporary.push(first + move);
    }
    // The lowest state is the farthest from the goal.
    hints.push(formula.choiceClause(step), formula.stopClause(states[0], step));
    if (kind === "meet")
      hints.push(formula.stopClause(states[1], step), formula.meetingClause(states[0], states[1]));
    const own = clauseOf(first, 0);
    yield `${own} ${literals} 0 ${hints.join(" ")} 0`;
    if (temporary.length > 0) yield `${own} d ${temporary.join(" ")} 0`;
  }
}

/** The number of a lemma's own clause, given the first number of its step. */
function clauseOf(first: number, index: number): number {
  return first + LEMMA_CLAUSES * (index + 1) - 1;
}

/** A subset of the first `count` of `states` that needs more than `moves` moves. */
function nogoodAmong(store: NogoodStore, states: Int32Array, count: number, moves: number): number[] {
  if (store.find(states, 0, count, moves) === 0)
    throw new Contradiction("a nogood does not follow from the others");
  return [...new Set(store.found.subarray(0, store.foundCount))].sort((a, b) => a - b);
}
