import { meetsGoal } from "../../../model/automaton.js";
import { unlessOutOfMemory } from "../../../run/run.js";
import type { Turns } from "../../../run/scheduler.js";
import type { Workspace } from "../workspace.js";
import { Mover } from "./mover.js";
import { compose, Powers, RADIX } from "./powers.js";
import { LONGEST_STRETCH, Stretches } from "./stretches.js";

/** Runners meet ever more seldom, so merging waits for up to this many times the root of the moves so far. */
const STRETCH_FACTOR = 48;
/** Fewer moves than this are quicker one by one. */
const SHORTEST_STRETCH = 8;
/** What the kernel takes to load, in steps. Small mazes never get that far. */
const KERNEL_STEPS = 2e6;
const MOVE_OVERHEAD = 4;

/** A belief state: where the runners may be, as they follow a plan. */
export class Belief {
  /** The first `count` are the occupied states. */
  readonly states: Int32Array;
  count = 0;
  readonly #workspace: Workspace;
  readonly #mover: Mover;
  #powers: Powers | undefined;
  #stretches: Stretches | undefined;
  #stepsUntilKernel: number;
  #movesMade = 0;

  constructor(workspace: Workspace, starts: ArrayLike<number> = workspace.starts) {
    this.#workspace = workspace;
    this.#mover = new Mover(workspace);
    this.states = workspace.arena.ints(starts.length);
    this.#stepsUntilKernel = KERNEL_STEPS + workspace.automaton.next.length;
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
    const made = this.#movesMade + 2 * SHORTEST_STRETCH;
    return Math.min(made, Math.floor(STRETCH_FACTOR * Math.sqrt(made)), LONGEST_STRETCH);
  }

  restart(starts: ArrayLike<number> = this.#workspace.starts): void {
    this.states.set(starts);
    this.count = this.#mover.merge(this.states, starts.length);
    this.#movesMade = 0;
  }

  step(move: number): void {
    this.count = this.#mover.move(this.states, 0, this.count, move, this.states, 0);
    this.#movesMade++;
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
    for (let at = from; at < to; ) {
      const length = Math.min(to - at, this.stretch);
      const stretches = length < SHORTEST_STRETCH ? undefined : this.#stretchesFor(length);
      if (stretches) {
        yield* stretches.walk(this.states.subarray(0, this.count), moves.subarray(at, at + length));
        at += length;
        if (this.#mergeAfter(length)) yield;
        continue;
      }
      for (const end = at + length; at < end; at++) {
        this.step(moves[at]);
        if (this.#workspace.spend(this.count + MOVE_OVERHEAD)) yield;
      }
    }
  }

  #stretchesFor(length: number): Stretches | undefined {
    this.#stepsUntilKernel -= length * this.count;
    if (this.#stepsUntilKernel < 0) {
      this.#stepsUntilKernel = Infinity;
      this.#stretches = unlessOutOfMemory(() => new Stretches(this.#workspace, this.states.length));
    }
    return this.#stretches;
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
    const steps = this.count + MOVE_OVERHEAD;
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
