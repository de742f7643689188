import { unlessOutOfMemory } from "../../run/run.js";
import { meetsGoal } from "../problem.js";
import { Mover } from "./mover.js";
import { Slides } from "./slides.js";
import type { Workspace } from "./workspace.js";

/** Shorter runs of one move are quicker step by step. */
const SHORTEST_SLIDE = 8;
/** Sliding begins once runs have cost this much work for each cell, which is about what its tables cost. */
const SLIDE_SETUP_WORK = 16;

/** Looking for runners that have met costs as much as moving them, so it is done only this often. */
const MERGE_INTERVAL = 16;
const STEP_OVERHEAD = 4;

/** The runners, as they follow a plan that is being written. */
export class Crowd {
  /** The first `count` are the occupied cells. */
  readonly cells: Int32Array;
  count = 0;
  readonly #workspace: Workspace;
  readonly #mover: Mover;
  #moves = new Uint8Array(64);
  #length = 0;
  #slides: Slides | undefined;
  #workUntilSlides: number;

  constructor(workspace: Workspace) {
    const { starts, grid } = workspace.problem;
    this.#workspace = workspace;
    this.#mover = new Mover(workspace);
    this.cells = workspace.allocate(Int32Array, starts.length);
    this.#workUntilSlides = SLIDE_SETUP_WORK * grid.cells.length;
    this.restart();
  }

  get isDone(): boolean {
    return meetsGoal(this.#workspace.problem, this.cells, this.count);
  }

  /** The moves since the last restart. */
  copyPlan(): Uint8Array {
    return this.#moves.slice(0, this.#length);
  }

  restart(): void {
    this.cells.set(this.#workspace.problem.starts);
    this.count = this.cells.length;
    this.#length = 0;
    this.#mover.mark(this.cells);
  }

  has(cell: number): boolean {
    return this.#mover.marks[cell] === this.#mover.stamp;
  }

  farthest(distance: Int32Array): number {
    const { cells, count } = this;
    let farthest = cells[0];
    for (let i = 1; i < count; i++) if (distance[cells[i]] > distance[farthest]) farthest = cells[i];
    return farthest;
  }

  /** Makes a move without adding it to the plan. */
  step(move: number): void {
    this.count = this.#mover.move(this.cells, 0, this.count, move, this.cells, 0);
  }

  /** Makes `moves`, and adds them to the plan. */
  *follow(moves: Uint8Array): Generator<void> {
    const workspace = this.#workspace;
    this.#moves = workspace.enlarge(this.#moves, this.#length + moves.length);
    this.#moves.set(moves, this.#length);
    this.#length += moves.length;
    for (let start = 0, end = 0; start < moves.length; start = end) {
      const move = moves[start];
      while (end < moves.length && moves[end] === move) end++;
      const slides = end - start < SHORTEST_SLIDE ? undefined : yield* this.#slidesFor(end - start);
      if (slides) {
        yield* this.#slide(slides, move, end - start);
        continue;
      }
      for (let i = start; i < end; i++) {
        if (i % MERGE_INTERVAL === 0 || i === moves.length - 1) this.step(move);
        else this.#stepWithoutMerging(move);
        if (workspace.spend(this.count + STEP_OVERHEAD)) yield;
      }
    }
  }

  /** Forgets the runners on the cells that `route` enters from `start`. */
  forgetAlong(start: number, route: Uint8Array): void {
    const { cells } = this;
    const { next } = this.#workspace.problem;
    const { marks, stamp } = this.#mover;
    for (let i = 0, cell = start; i < route.length; i++) {
      cell = next[4 * cell + route[i]];
      marks[cell] = 0;
    }
    let kept = 0;
    for (let i = 0; i < this.count; i++) if (marks[cells[i]] === stamp) cells[kept++] = cells[i];
    this.count = kept;
  }

  #stepWithoutMerging(move: number): void {
    const { cells, count } = this;
    const { next } = this.#workspace.problem;
    for (let i = 0; i < count; i++) cells[i] = next[(cells[i] << 2) | move];
  }

  *#slidesFor(times: number): Generator<void, Slides | undefined> {
    this.#workUntilSlides -= times * this.count;
    if (this.#workUntilSlides < 0) {
      this.#workUntilSlides = Infinity;
      this.#slides = unlessOutOfMemory(() => new Slides(this.#workspace));
      if (this.#slides) yield* this.#slides.measure(this.#workspace);
    }
    return this.#slides;
  }

  *#slide(slides: Slides, move: number, times: number): Generator<void> {
    const { cells, count } = this;
    const { marks } = this.#mover;
    const stamp = this.#mover.newSet();
    this.count = 0;
    yield* this.#workspace.inBatches(count, 3, (from, to) => {
      for (let i = from; i < to; i++) {
        const cell = slides.destination(cells[i], move, times);
        if (marks[cell] !== stamp) cells[this.count++] = cell;
        marks[cell] = stamp;
      }
    });
  }
}
