import { MEGABYTE, type StopCause } from "../../run/options.js";
import type { Budget } from "../../run/run.js";

/** Thrown when a count is seen not to fit its budget. */
export class Refusal {
  readonly lacks: StopCause;
  /** Most refusals are overruled by another method, and formatting the first number takes long. */
  readonly explain: () => string;

  constructor(lacks: StopCause, explain: () => string) {
    this.lacks = lacks;
    this.explain = explain;
  }
}

/** What a method expects to need. */
export interface Estimate {
  readonly work: number;
  readonly bytes: number;
  /** What the method can use at most, whatever the limit. */
  readonly maxBytes?: number;
}

/** Estimates are rough, so only one that is this many times too large is refused. */
const WORK_MARGIN = 6;
const MEMORY_MARGIN = 4;
/** No run may claim more. */
const MAX_BYTES = 2 ** 36;

const DIGITS_PER_WORK = 5000;
const BYTES_PER_DIGIT = 8;
/** The largest BigInt has 2^30 bits. */
const MAX_DIGITS = 2 ** 27;

export const TOO_WIDE = new Refusal("memory", () => "the maze is far too wide to count, whatever the limits");

/** Undefined if the count is worth a try. */
export function refusalOf(
  { work, bytes, maxBytes = MAX_BYTES }: Estimate,
  budget: Budget,
): Refusal | undefined {
  if (bytes > MEMORY_MARGIN * maxBytes) return TOO_WIDE;
  const lacksWork = work > WORK_MARGIN * budget.workLeft;
  if (bytes > MEMORY_MARGIN * budget.memoryLimit) {
    const time = (): string => (lacksWork ? `${describeWork(work, budget)} and ` : "");
    return new Refusal(
      "memory",
      () => `the count would take roughly ${time()}${rounded(bytes / MEGABYTE)} MB, far over the limit`,
    );
  }
  if (!lacksWork) return undefined;
  return new Refusal(
    limitOn(budget),
    () => `the count would take roughly ${describeWork(work, budget)}, far over the limit`,
  );
}

/** Throws a `Refusal` unless a product of so many hexadecimal digits fits. Nothing can interrupt it. */
export function checkProduct(digits: number, budget: Budget): void {
  const work = digits / DIGITS_PER_WORK;
  const lacksMemory = digits > MAX_DIGITS || digits * BYTES_PER_DIGIT > budget.memoryLeft;
  if (lacksMemory || (work > 100 && work > budget.workLeft)) {
    const reason = `the counts by length have more than ${digits.toLocaleString("en")} digits in all`;
    throw new Refusal(lacksMemory ? "memory" : limitOn(budget), () => reason);
  }
  budget.spend(work);
}

function limitOn({ secondsLeft }: Budget): StopCause {
  return secondsLeft === Infinity ? "work" : "time";
}

function describeWork(work: number, budget: Budget): string {
  if (limitOn(budget) === "work") return `${rounded(work)} units of work`;
  const seconds = work / 1000;
  const [unit, size] = seconds > 2e5 ? ["days", 86_400] : seconds > 7200 ? ["hours", 3600] : ["seconds", 1];
  return `${rounded(seconds / size)} ${unit}`.replace(/^1 seconds/, "1 second");
}

function rounded(amount: number): string {
  return Number(amount.toPrecision(1)).toLocaleString("en");
}
