import { meetsGoal } from "../../model/automaton.js";
import type { Turns } from "../../run/scheduler.js";
import { Mover } from "./mover.js";
import { compose, Powers, RADIX } from "./powers.js";
import type { Workspace } from "./workspace.js";

/** Runners are moved this many at a time, so that their look-ups overlap. */
const ABREAST = 8;
/** Runners meet ever more seldom, so merging waits for this share of the moves so far, up to a limit. */
const STRETCH_SHARE = 1 / 8;
const LONGEST_STRETCH = 65_536;
/** What a move costs a runner in a stretch, and what a stretch costs besides, in steps. */
const STRETCH_STEP = 0.3;
const STRETCH_OVERHEAD = 50;

/** A belief state: where the runners may be, as they follow a plan. */
export class Belief {
  /** The first `count` are the occupied states. */
  readonly states: Int32Array;
  count = 0;
  readonly #workspace: Workspace;
  readonly #mover: Mover;
  #powers: Powers | undefined;
  #movesMade = 0;

  constructor(workspace: Workspace, starts: ArrayLike<number> = workspace.starts) {
    this.#workspace = workspace;
    this.#mover = new Mover(workspace);
    this.states = workspace.arena.ints(starts.length + ABREAST);
    this.restart(starts);
  }

  get isDone(): boolean {
    return meetsGoal(this.#workspace.automaton, this.states, this.count);
  }

  get isDead(): boolean {
    return this.has(this.#workspace.automaton.size + 1);
  }

  /** "Out" always counts as occupied. */
  has(state: number): boolean {
    return this.#mover.has(state);
  }

  /** How many moves it is best given at a time. */
  get stretch(): number {
    return Math.min(2 + Math.floor(STRETCH_SHARE * this.#movesMade), LONGEST_STRETCH);
  }

  restart(starts: ArrayLike<number> = this.#workspace.starts): void {
    this.states.set(starts);
    this.count = this.#mover.merge(this.states, starts.length);
    this.#movesMade = 0;
  }

  step(move: number): void {
    this.count = this.#mover.move(this.states, 0, this.count, move, this.states, 0);
  }

  *follow(moves: Uint8Array): Turns {
    for (let at = 0; at < moves.length && this.count > 0; ) {
      const run = startOfLongRun(moves, at);
      let end = run;
      while (end < moves.length && moves[end] === moves[run]) end++;
      yield* this.#walk(moves, at, run);
      if (run < end) yield* this.#walk(moves, run + (yield* this.#leap(moves[run], end - run)), end);
      at = end;
    }
  }

  *#walk(moves: Uint8Array, from: number, to: number): Turns {
    const { states } = this;
    const { next } = this.#workspace.automaton;
    for (let start = from; start < to; ) {
      const length = Math.min(to - start, this.stretch);
      const end = start + length;
      const groups = Math.ceil(this.count / ABREAST);
      yield* this.#workspace.inBatches(groups, ABREAST * STRETCH_STEP * length, (first, last) => {
        for (let group = first; group < last; group++)
          walkAbreast(next, states, ABREAST * group, moves, start, end);
      });
      if (this.#mergeAfter(length)) yield;
      start = end;
    }
  }

  /** Makes as many of `times` equal moves as the tables allow, and returns how many. */
  *#leap(move: number, times: number): Turns<number> {
    const { states } = this;
    this.#powers ??= new Powers(this.#workspace);
    const tables = yield* this.#powers.tablesFor(move, times, this.count);
    let left = times;
    for (let level = tables.length - 1; level >= 0; level--) {
      for (const length = RADIX ** (level + 1); left >= length; left -= length) {
        compose(tables[level], states, states, 0, this.count);
        if (this.#mergeAfter(length)) yield;
      }
    }
    return times - left;
  }

  /** Tells whether the turn is over. */
  #mergeAfter(moves: number): boolean {
    const steps = this.count + STRETCH_OVERHEAD;
    this.#movesMade += moves;
    this.count = this.#mover.merge(this.states, this.count);
    return this.#workspace.spend(steps);
  }
}

/** Where the next run that is long enough for a table begins, or the end. */
function startOfLongRun(moves: Uint8Array, from: number): number {
  for (let start = from, at = from; at < moves.length; at++) {
    if (moves[at] !== moves[start]) start = at;
    else if (at - start === RADIX) return start;
  }
  return moves.length;
}

/** Takes eight runners through `moves[from..to)`. Each stays in one part of the table, and so in the cache. */
function walkAbreast(
  next: Int32Array,
  states: Int32Array,
  at: number,
  moves: Uint8Array,
  from: number,
  to: number,
): void {
  let a = states[at];
  let b = states[at + 1];
  let c = states[at + 2];
  let d = states[at + 3];
  let e = states[at + 4];
  let f = states[at + 5];
  let g = states[at + 6];
  let h = states[at + 7];
  for (let i = from; i < to; i++) {
    const move = moves[i];
    a = next[(a << 2) | move];
    b = next[(b << 2) | move];
    c = next[(c << 2) | move];
    d = next[(d << 2) | move];
    e = next[(e << 2) | move];
    f = next[(f << 2) | move];
    g = next[(g << 2) | move];
    h = next[(h << 2) | move];
  }
  states[at] = a;
  states[at + 1] = b;
  states[at + 2] = c;
  states[at + 3] = d;
  states[at + 4] = e;
  states[at + 5] = f;
  states[at + 6] = g;
  states[at + 7] = h;
}
