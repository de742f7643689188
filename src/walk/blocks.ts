import { ints } from "../run/arrays.js";
import type { Budget } from "../run/run.js";
import { Block, type Goal } from "./block.js";
import { shortestWalk, type Walk } from "./paths.js";
import { type Runs, Totals } from "./runs.js";
import { colourBound, type Survey } from "./survey.js";

const BYTES_PER_BLOCK = 400;
const BYTES_PER_CELL = 24;
const POLL_MASK = 255;

/** The blocks of a maze in which the length can vary, and how their answers add up. */
export class Blocks {
  readonly survey: Survey;
  readonly list: Block[] = [];
  readonly #shortestWalk: Walk;
  readonly #budget: Budget;

  constructor(survey: Survey, goal: Goal, budget: Budget) {
    const { graph, joints, toDoor } = survey;
    this.survey = survey;
    this.#budget = budget;
    budget.claim(graph.size * BYTES_PER_CELL);
    this.#shortestWalk = shortestWalk(graph, toDoor);
    for (let index = 0; index + 1 < joints.length; index++) {
      const first = joints[index];
      const last = joints[index + 1];
      if (last - first === 1) continue;
      const bound = colourBound(toDoor, first, last);
      if (bound === toDoor[first] - toDoor[last]) continue;
      const piece = this.#cut(this.#shortestWalk, survey.shortest - toDoor[first], index);
      if ((this.list.push(new Block(index, last - first + 1, piece, bound, goal)) & POLL_MASK) === 0) {
        budget.claim(POLL_MASK * BYTES_PER_BLOCK);
        budget.poll();
      }
    }
  }

  /** The length of a walk that has `lengthOf` moves in each block of the list. */
  total(lengthOf: (block: Block) => number): number {
    return this.list.reduce((sum, block) => sum + lengthOf(block) - block.shortest, this.survey.shortest);
  }

  /** Every total of one length from each block. */
  totals(lengthsOf: (block: Block) => Runs): Totals {
    return new Totals(
      this.total(() => 0),
      this.list.map(lengthsOf),
      this.#budget,
    );
  }

  /** The whole walk that crosses each block of the list by `walkOf`. */
  join(walkOf: (block: Block) => Walk): Walk {
    const { joints, toDoor, shortest } = this.survey;
    const whole = ints(this.total((block) => walkOf(block).length - 1) + 1);
    let filled = 0;
    let step = 0;
    for (const block of this.list) {
      const first = joints[block.index];
      while (step < shortest - toDoor[first]) whole[filled++] = this.#shortestWalk[step++];
      const piece = walkOf(block);
      for (let i = 0; i + 1 < piece.length; i++) whole[filled++] = piece[i] + first;
      step += block.shortest;
    }
    whole.set(this.#shortestWalk.subarray(step), filled);
    return whole;
  }

  /** Offers each block its piece of a whole walk. */
  offer(whole: Walk): void {
    let step = 0;
    for (const block of this.list) {
      step = whole.indexOf(this.survey.joints[block.index], step);
      block.offer(this.#cut(whole, step, block.index));
    }
  }

  #cut(whole: Walk, step: number, index: number): Walk {
    const { joints } = this.survey;
    const piece = ints(whole.indexOf(joints[index + 1], step) - step + 1);
    for (let i = 0; i < piece.length; i++) piece[i] = whole[step + i] - joints[index];
    return piece;
  }
}
