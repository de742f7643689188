import { Contradiction } from "./incumbent.js";

/** What a result of any question may claim. */
interface Claims {
  readonly status: string;
  readonly moves?: string | null;
  readonly lowerBound?: number | null;
  readonly upperBound?: number | null;
  readonly lengths?: readonly number[];
  readonly undecided?: readonly number[];
  readonly total?: bigint | null;
}

/** What `found` has that `other` rules out, if anything. */
function conflict(found: Claims, other: Claims): string | undefined {
  if (typeof found.moves === "string") {
    const { length } = found.moves;
    const isOutOfBounds = length < (other.lowerBound ?? 0) || length > (other.upperBound ?? Infinity);
    if (other.status === "impossible" || isOutOfBounds)
      return `the length ${length} was both found and refuted`;
  }
  if (found.lengths?.length && other.lengths && other.undecided) {
    const open = new Set(other.lengths.concat(other.undecided));
    const length = found.lengths.find((each) => !open.has(each));
    if (length !== undefined) return `the length ${length} was both found and refuted`;
  }
  if (typeof found.total === "bigint" && typeof other.total === "bigint" && found.total !== other.total) {
    return `the count was both ${found.total} and ${other.total}`;
  }
  return undefined;
}

/** Each lane checks its own claims in its `Incumbent`. This checks those of two lanes against each other. */
export function checkAgreement(first: Claims, second: Claims): void {
  const message = conflict(first, second) ?? conflict(second, first);
  if (message) throw new Contradiction(message);
}
