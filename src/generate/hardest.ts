import type { BlindGoal } from "../blind/result.js";
import { blindSolver } from "../blind/solver.js";
import type { ContestCase } from "../contest/formats.js";
import { blindModel } from "../maze/automaton.js";
import { type Grid, numberMoves } from "../maze/grid.js";
import type { Random } from "../run/random.js";
import { solve } from "../run/run.js";
import { reachablePart } from "./edit.js";
import type { GenerateOptions } from "./families.js";
import { mutate } from "./mutate.js";
import { countEscapeNodes } from "./usual-escape.js";
import { countWalkNodes } from "./usual-walk.js";

/** What a search makes large. */
export interface Hardness {
  /** Returns undefined if `seconds` are not enough. */
  measure(candidate: ContestCase, seconds: number): number | undefined;
  /** The scale on which a step down by 1 is about as bad at every height. */
  level(score: number): number;
}

function shortestPlan(grid: Grid, goal: BlindGoal, seconds: number): string | undefined {
  const result = solve(blindSolver, { grid, goal }, { timeLimit: seconds });
  return result.status === "optimal" ? result.moves : undefined;
}

/** The length of the shortest blind plan. */
export function planLength(goal: BlindGoal): Hardness {
  return {
    measure: ({ grid }, seconds) => shortestPlan(grid, goal, seconds)?.length,
    level: (length) => length,
  };
}

/** The nodes that the usual contest solution visits. */
export const USUAL_WORK: Hardness = {
  measure({ grid, steps }, seconds) {
    if (steps !== undefined) return countWalkNodes(grid, steps);
    const plan = shortestPlan(grid, "escape", seconds);
    const { automaton } = blindModel({ grid, goal: "escape" });
    if (plan === undefined || !automaton) return undefined;
    return countEscapeNodes(automaton, numberMoves(plan));
  },
  level: (nodes) => Math.log(nodes + 2),
};

/** The score of a case above the ceiling, which is below that of any other. */
export const TOO_HARD = -1;

/** `hardness`, for cases up to `ceiling`. */
export function atMost(ceiling: number, hardness: Hardness): Hardness {
  return {
    ...hardness,
    measure(candidate, seconds) {
      const score = hardness.measure(candidate, seconds);
      return score !== undefined && score > ceiling ? TOO_HARD : score;
    },
  };
}

/**
 * The search cools in cycles. Most start from a fresh maze, since one on a low peak seldom leaves it, and
 * every third from the best so far. Nothing depends on the steps to come, so a longer search continues a
 * shorter one.
 */
const CYCLE_STEPS = 2500;
const HOT = 0.35;
const COLD = 0.08;
const MAX_REMEMBERED = 20_000;

/** Simulated annealing over the walls of a maze and, for a walk, its start, door and T. */
export class Annealer {
  best: ContestCase;
  /** The hardness of `best`, once a case has been measured that is not too hard. */
  bestScore = TOO_HARD;
  steps = 0;
  readonly #freshCase: () => ContestCase;
  readonly #question: GenerateOptions["question"];
  readonly #hardness: Hardness;
  readonly #random: Random;
  /** Its sealed cells stay open, so that one more change can bring a whole region back. */
  #current: ContestCase;
  #level = 0;
  /** Near a peak, the same few changes are tried again and again. */
  readonly #scores = new Map<string, number>();

  constructor(
    freshCase: () => ContestCase,
    question: GenerateOptions["question"],
    hardness: Hardness,
    random: Random,
  ) {
    this.best = freshCase();
    this.#current = this.best;
    this.#freshCase = freshCase;
    this.#question = question;
    this.#hardness = hardness;
    this.#random = random;
  }

  /** Tries one change. Returns false if it could not be measured in `seconds`, and the search is then over. */
  step(seconds: number): boolean {
    const phase = (this.steps % CYCLE_STEPS) / CYCLE_STEPS;
    const changed = phase === 0 ? this.#startOfCycle() : mutate(this.#current, this.#random);
    const candidate =
      this.#question === "walk" ? changed : { grid: reachablePart(changed.grid, this.#question) };
    const score = this.#measure(candidate, seconds);
    if (score === undefined) return false;
    const temperature = HOT + (COLD - HOT) * phase;
    const level = this.#hardness.level(score);
    if (phase === 0 || this.#random() < Math.exp((level - this.#level) / temperature)) {
      this.#current = changed;
      this.#level = level;
    }
    if (score > this.bestScore) {
      this.best = candidate;
      this.bestScore = score;
    }
    this.steps++;
    return true;
  }

  #startOfCycle(): ContestCase {
    const cycle = this.steps / CYCLE_STEPS;
    return cycle % 3 === 0 ? this.best : this.#freshCase();
  }

  #measure(candidate: ContestCase, seconds: number): number | undefined {
    const key = String.fromCharCode(candidate.steps ?? 0, ...candidate.grid.cells);
    const score = this.#scores.get(key) ?? this.#hardness.measure(candidate, seconds);
    if (this.#scores.size >= MAX_REMEMBERED) this.#scores.clear();
    if (score !== undefined) this.#scores.set(key, score);
    return score;
  }
}
