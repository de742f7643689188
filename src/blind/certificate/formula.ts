// Planning as satisfiability (Kautz and Selman, 1992), over belief states.

import { InputError } from "../../maze/errors.js";
import type { Automaton } from "../../model/automaton.js";

/** About a gigabyte of text. */
const MOST_CLAUSES = 50_000_000;
/** A step's variables are its four moves, "stop", and one for each state. */
const STOP = 4;
const FIRST_STATE = 5;

/** For a question that no plan answers at all. Its two clauses are numbers 1 and 2. */
export const CONTRADICTION = ["p cnf 1 2", "1 0", "-1 0"];

/**
 * A formula that is satisfiable exactly when a plan of at most `moves` moves exists. A clause is known by its
 * number, from 1, in this order:
 *
 *     each start s            at(s, 0)
 *     for t = 0 … moves
 *       one choice            east(t) ∨ north(t) ∨ south(t) ∨ west(t) ∨ stop(t); at the last t, stop(t)
 *       each s but doors      stop(t) ∧ at(s, t) → false; to meet, → meeting(s)
 *       each s and move m     at(s, t) ∧ m(t) → at(next(s, m), t + 1); → false if dead; none if out, or at the last t
 *     to meet, each r < s     ¬meeting(r) ∨ ¬meeting(s)
 *
 * Making several moves at once only adds runners, so no clause forbids it.
 */
export class PlanFormula {
  readonly automaton: Automaton;
  readonly moves: number;
  readonly clauseCount: number;
  /** The states that are no doors. They come first, as the states are numbered from the farthest. */
  readonly #unfinished: number;
  /** For each transition that has a clause, its place among them. */
  readonly #places: Int32Array;
  readonly #clausesPerStep: number;
  readonly #firstPair: number;

  /** Throws `InputError` if the formula is too large to write. */
  constructor(automaton: Automaton, moves: number) {
    const { kind, size, next, distance } = automaton;
    this.automaton = automaton;
    this.moves = moves;
    this.#unfinished = kind === "doors" ? distance.indexOf(0) : size;
    this.#places = new Int32Array(4 * size);
    let transitions = 0;
    for (let edge = 0; edge < 4 * size; edge++) if (next[edge] !== size) this.#places[edge] = transitions++;
    this.#clausesPerStep = 1 + this.#unfinished + transitions;
    this.#firstPair = this.choiceClause(moves) + 1 + this.#unfinished;
    this.clauseCount = this.#firstPair - 1 + (kind === "meet" ? (size * (size - 1)) / 2 : 0);
    if (this.clauseCount > MOST_CLAUSES) {
      throw new InputError(
        `the formula would have ${this.clauseCount} clauses, and the limit is ${MOST_CLAUSES}`,
      );
    }
  }

  move(move: number, step: number): number {
    return 1 + step * (FIRST_STATE + this.automaton.size) + move;
  }

  at(state: number, step: number): number {
    return this.move(FIRST_STATE + state, step);
  }

  startClause(state: number): number {
    return 1 + this.automaton.starts.indexOf(state);
  }

  choiceClause(step: number): number {
    return 1 + this.automaton.starts.length + step * this.#clausesPerStep;
  }

  stopClause(state: number, step: number): number {
    return this.choiceClause(step) + 1 + state;
  }

  moveClause(state: number, move: number, step: number): number {
    return this.stopClause(this.#unfinished, step) + this.#places[4 * state + move];
  }

  meetingClause(lower: number, higher: number): number {
    return this.#firstPair + (higher * (higher - 1)) / 2 + lower;
  }

  /** The lines of DIMACS, after comments that say what the variables mean. */
  *lines(): Generator<string> {
    const { kind, size, next, starts } = this.automaton;
    const meeting = (state: number): number => this.move(state, this.moves + 1);
    yield* this.#comments();
    yield `p cnf ${meeting(kind === "meet" ? size : 0) - 1} ${this.clauseCount}`;
    for (const start of starts) yield `${this.at(start, 0)} 0`;
    for (let step = 0; step <= this.moves; step++) {
      const isLast = step === this.moves;
      const stop = this.move(STOP, step);
      yield `${isLast ? stop : [0, 1, 2, 3, STOP].map((move) => this.move(move, step)).join(" ")} 0`;
      for (let state = 0; state < this.#unfinished; state++) {
        yield `-${stop} -${this.at(state, step)} ${kind === "meet" ? `${meeting(state)} ` : ""}0`;
      }
      for (let edge = 0; edge < 4 * size && !isLast; edge++) {
        if (next[edge] === size) continue;
        const arrival = next[edge] < size ? `${this.at(next[edge], step + 1)} ` : "";
        yield `-${this.at(edge >> 2, step)} -${this.move(edge & 3, step)} ${arrival}0`;
      }
    }
    for (let higher = 1; higher < size && kind === "meet"; higher++) {
      for (let lower = 0; lower < higher; lower++) yield `-${meeting(lower)} -${meeting(higher)} 0`;
    }
  }

  *#comments(): Generator<string> {
    const { size, geometry } = this.automaton;
    const firstCells = [0];
    for (const { rows, cols } of geometry.shapes)
      firstCells.push(firstCells[firstCells.length - 1] + rows * cols);
    yield `c After t moves, variable ${FIRST_STATE + size} * t + i means:`;
    yield "c i = 1, 2, 3, 4: the next move is east, north, south, west";
    yield "c i = 5: the plan stops";
    const byCell = Array.from({ length: size }, (_, state) => state).sort(
      (a, b) => geometry.cellOf[a] - geometry.cellOf[b],
    );
    let maze = 0;
    for (const state of byCell) {
      while (geometry.cellOf[state] >= firstCells[maze + 1]) maze++;
      const cell = geometry.cellOf[state] - firstCells[maze];
      const { cols } = geometry.shapes[maze];
      const place = `row ${Math.floor(cell / cols)}, col ${cell % cols}${firstCells.length > 2 ? ` of maze ${maze + 1}` : ""}`;
      yield `c i = ${this.at(state, 0)}: a runner may be at ${place}`;
    }
  }
}
