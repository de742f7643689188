import { InvalidArgumentError, Option } from "commander";
import { MAX_SEED } from "../generate/families.js";
import { wholeNumber } from "./arguments.js";

/** `--seed`, which is drawn at random if it is left out. */
export function seedOption(): Option {
  return new Option("--seed <n>", "the same seed gives the same mazes")
    .default(Math.floor(Math.random() * 1e9), "a random one, which is printed")
    .argParser((text) => {
      if (wholeNumber(text) > MAX_SEED) throw new InvalidArgumentError(`It must be at most ${MAX_SEED}.`);
      return Number(text);
    });
}
