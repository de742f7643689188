import { type ContestCase, type ContestFormat, FORMATS } from "../contest/formats.js";
import { InputError } from "../maze/errors.js";
import { type Random, randomBelow, seededRandom } from "../run/random.js";
import { type CaseOptions, randomCase } from "./cases.js";
import { MAX_MEASURED_CELLS } from "./cell-keys.js";
import { type GenerateOptions, randomGrid } from "./families.js";
import { Annealer, atMost, planLength, USUAL_WORK } from "./hardest.js";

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

/** Refuses options that contradict each other or would have no effect. */
export function checkRequest(request: Request): void {
  const { question, format, rows = 1, cols = 1, exits, placement, tight, hardest } = request;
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
  refuse(exits && question !== "escape", "--exits is only for escape mazes");
  refuse(placement && question !== "walk", "--placement is only for walks");
  refuse(tight && format?.question !== "walk", "--tight is only for hdu1010");
  refuse(hardest === "length" && question === "walk", "a walk has no shortest plan: use --hardest work");
  refuse(
    hardest === "work" && question === "gather",
    "gathering has no usual solution: use --hardest length",
  );
  refuse(
    hardest && rows * cols > MAX_MEASURED_CELLS,
    `--hardest takes mazes of up to ${MAX_MEASURED_CELLS} cells`,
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
  if (request.format) return randomCase(request.format, request, random);
  const { family = "scatter", rows = DEFAULT_SIDE, cols = DEFAULT_SIDE } = request;
  return { grid: randomGrid({ ...request, family, rows, cols }, random) };
}

/** A search for a hard case, which starts from a random one at the judge's largest size unless told otherwise. */
export function startSearch(request: Request, random: Random): Annealer {
  const { question, hardest, rows = DEFAULT_SIDE, ceiling = Infinity } = request;
  const freshCase = (): ContestCase =>
    question === "walk"
      ? randomCase(FORMATS.hdu1010, { ...request, tight: true }, random)
      : makeCase({ ...request, rows }, random);
  const hardness = hardest === "length" && question !== "walk" ? planLength(question) : USUAL_WORK;
  return new Annealer(freshCase, question, atMost(ceiling, hardness), random);
}
