import type { Budget } from "../../../run/run.js";
import { STATES_PER_SECOND, type SweepOrder } from "../order.js";

/** Thrown when a count is seen not to fit its budget. */
export class TooLarge {
  readonly lacks: "time" | "memory";
  readonly reason: string;

  constructor(lacks: "time" | "memory", reason: string) {
    this.lacks = lacks;
    this.reason = reason;
  }
}

/** Long enough that compiling and collecting garbage do not distort the pace. */
const SAMPLE_SECONDS = 0.15;
/** The estimate of states is rough, so only a count that is this many times too slow is refused. */
const MARGIN = 6;
/** What a step costs besides its states, counted in states. */
const STEP_COST = 3000;

/** Early layers have far fewer states than their estimate. No sweep keeps up a pace above this. */
const TOP_PACE = 3 * STATES_PER_SECOND;

const DIGITS_PER_SECOND = 5e6;
const BYTES_PER_DIGIT = 8;
/** The largest BigInt has 2^30 bits. */
const MAX_DIGITS = 2 ** 27;

/** Where states are pruned, a wider frontier need not have more of them. Repeating rows outrun `TOP_PACE`. */
type SweepKind = "plain" | "pruned" | "repeating";

/** Projects the time that a sweep still needs from its recent pace and its order's estimate. */
export class Forecast {
  readonly #order: SweepOrder;
  readonly #isPruned: boolean;
  readonly #topPace: number;
  readonly #budget: Budget;
  #lastNeeded = 0;
  #sampleStart = 0;
  #sampleSeconds: number;

  constructor(order: SweepOrder, kind: SweepKind, budget: Budget) {
    this.#order = order;
    this.#isPruned = kind === "pruned";
    this.#topPace = kind === "plain" ? TOP_PACE : Infinity;
    this.#budget = budget;
    this.#sampleSeconds = budget.seconds;
  }

  /** Throws `TooLarge` if the rest of the sweep, after `swept` junctions, cannot end in time. */
  check(swept: number): void {
    const { seconds, secondsLeft } = this.#budget;
    if (seconds - this.#sampleSeconds < SAMPLE_SECONDS) return;
    const { costs, width } = this.#order;
    const sample = costs.slice(this.#sampleStart, swept).filter((cost) => cost > 0);
    if (sample.length === 0) return;
    const sampleCost = sample.reduce((sum, cost) => sum + cost + STEP_COST, 0);
    const cap = this.#isPruned ? sampleCost / sample.length : Infinity;
    let rest = 0;
    for (let i = swept; i < costs.length; i++) rest += Math.min(costs[i], cap);
    const pace = sampleCost / (seconds - this.#sampleSeconds);
    const needed = rest / Math.min(pace, this.#topPace);
    // One slow sample may be a pause of the machine.
    const least = Math.min(needed, this.#lastNeeded);
    if (least > secondsLeft * MARGIN) {
      throw new TooLarge("time", `${describeWidth(width)}, and would take ${describeSeconds(least)}`);
    }
    this.#lastNeeded = needed;
    this.beginSample(swept);
  }

  beginSample(swept: number): void {
    this.#sampleStart = swept;
    this.#sampleSeconds = this.#budget.seconds;
  }
}

export function describeWidth(width: number): string {
  return `the best sweep found is ${width} cells wide`;
}

/** Throws `TooLarge` unless a product of so many hexadecimal digits fits. Nothing can interrupt it. */
export function checkProduct(digits: number, budget: Budget): void {
  const lacksMemory = digits > MAX_DIGITS || digits * BYTES_PER_DIGIT > budget.memoryLeft;
  if (!lacksMemory && digits / DIGITS_PER_SECOND < budget.secondsLeft + SAMPLE_SECONDS) return;
  const reason = `the counts by length have more than ${digits.toLocaleString("en")} digits in all`;
  throw new TooLarge(lacksMemory ? "memory" : "time", reason);
}

function describeSeconds(seconds: number): string {
  if (seconds > 3.2e7) return "more than a year";
  const [unit, size] = seconds > 2e5 ? ["days", 86_400] : seconds > 7200 ? ["hours", 3600] : ["seconds", 1];
  return `roughly ${Number((seconds / size).toPrecision(1))} ${unit} or more`;
}
