import { type ContestCase, type ContestFormat, FORMATS, isWithinLimits } from "../contest/formats.js";
import { InputError } from "../maze/errors.js";
import { type Random, randomBelow, seededRandom } from "../run/random.js";
import { type CaseOptions, randomCase } from "./cases.js";
import { MAX_MEASURED_CELLS } from "./cell-keys.js";
import { fairCase } from "./fair.js";
import { type GenerateOptions, randomGrid } from "./families.js";
import { Annealer, atMost, type Hardness, planLength, TOO_HARD, USUAL_WORK } from "./hardest.js";

/** What to generate: mazes for a question, or cases for a contest format. */
export interface Request extends CaseOptions {
  readonly question: GenerateOptions["question"];
  readonly format?: ContestFormat;
  /** What to make large: the length of the shortest plan, or the usual solution's work. */
  readonly hardest?: "length" | "work";
  /** The most hardness that is wanted. */
  readonly ceiling?: number;
}

const DEFAULT_SIDE = 8;
const FAIR_ATTEMPTS = 300;

/** Refuses options that contradict each other or would have no effect. */
export function checkRequest(request: Request): void {
  const { question, format, rows = 1, cols = 1, exits, placement, tight, hardest, ceiling } = request;
  const refuse = (wrong: unknown, message: string): void => {
    if (wrong) throw new InputError(message);
  };
  refuse(
    format?.question === "escape" && rows !== cols,
    `a ${format?.name} maze is square: give one number as --size`,
  );
  refuse(
    format?.question === "walk" && rows * cols === 1 && request.rows,
    "an hdu1010 maze needs at least two cells",
  );
  refuse(ceiling && !hardest && !format, "--fair and --ceiling need a contest format, or --hardest");
  refuse(exits && question !== "escape", "--exits is only for escape mazes");
  refuse(placement && question !== "walk", "--placement is only for walks");
  refuse(tight && format?.question !== "walk", "--tight is only for hdu1010");
  refuse(hardest === "length" && question === "walk", "a walk has no shortest plan: use --hardest work");
  refuse(
    hardest === "work" && question === "gather",
    "gathering has no usual solution: use --hardest length",
  );
  refuse(
    (hardest || ceiling) && (request.rows ? rows * cols : (format?.maxSide ?? 1) ** 2) > MAX_MEASURED_CELLS,
    `--hardest, --fair and --ceiling take mazes of up to ${MAX_MEASURED_CELLS} cells`,
  );
}

/**
 * A seed for each maze of a batch, so that any one can be made again alone. The first is `seed` itself.
 * The others are drawn from it, since counting up would repeat the mazes of the next seed.
 */
export function* seedsFrom(seed: number): Generator<number, never> {
  const random = seededRandom(~seed);
  for (let next = seed; ; next = randomBelow(random, 2 ** 16) * 2 ** 16 + randomBelow(random, 2 ** 16))
    yield next;
}

export function makeCase(request: Request, random: Random): ContestCase {
  if (request.ceiling === undefined) return anyCase(request, random);
  const found = fairCase(() => anyCase(request, random), FAIR_ATTEMPTS, request.ceiling);
  if (found) return found;
  throw new InputError(
    `${FAIR_ATTEMPTS} cases in a row cost the usual solution too much: raise --ceiling, or choose a smaller size`,
  );
}

function anyCase(request: Request, random: Random): ContestCase {
  if (request.format) return randomCase(request.format, request, random);
  const { family = "scatter", rows = DEFAULT_SIDE, cols = DEFAULT_SIDE } = request;
  return { grid: randomGrid({ ...request, family, rows, cols }, random) };
}

/** A search for a hard case, which starts from a random one at the judge's largest size unless told otherwise. */
export function startSearch(request: Request, random: Random): Annealer {
  const { question, format, hardest, rows = format?.maxSide ?? DEFAULT_SIDE, ceiling = Infinity } = request;
  const freshCase = (): ContestCase =>
    question === "walk"
      ? randomCase(format ?? FORMATS.hdu1010, { ...request, tight: true }, random)
      : anyCase({ ...request, rows }, random);
  const hardness = hardest === "length" && question !== "walk" ? planLength(question) : USUAL_WORK;
  const isAllowed = (candidate: ContestCase): boolean =>
    !format || !isWithinLimits(format, candidate) || (candidate.steps ?? 0) <= format.maxSteps;
  const measure: Hardness["measure"] = (candidate, seconds) =>
    isAllowed(candidate) ? hardness.measure(candidate, seconds) : TOO_HARD;
  return new Annealer(freshCase, question, atMost(ceiling, { ...hardness, measure }), random);
}
