import { InvalidArgumentError, Option } from "commander";
import type { Outcome } from "../run/solver.js";

const STATUSES = ["optimal", "found", "impossible", "complete", "feasible", "partial", "unknown"];

/** `--expect`. A word that is no status at all is taken for a slip, and refused before any work. */
export function expectOption(isCount: boolean): Option {
  const what = isCount ? "the count" : 'the status, such as "impossible",';
  return new Option("--expect <value>", `exit with 1 unless ${what} is this`).argParser((text) => {
    if (isCount && /^\d+$/.test(text)) return String(BigInt(text));
    if (STATUSES.includes(text)) return text;
    throw new InvalidArgumentError(
      isCount ? "It must be a whole number." : "It must be optimal, found, complete or impossible.",
    );
  });
}

/** How a complete answer differs from what was expected, if it does. */
export function disappointment(result: Outcome & { total?: unknown }, expected: string): string | undefined {
  const actual = /^\d/.test(expected) ? String(result.total) : result.status;
  return result.stoppedBy || actual === expected
    ? undefined
    : `expected ${expected}, but the answer is ${actual}`;
}
