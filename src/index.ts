import { loadHighs } from "./node/highs.js";
import { provideHighs } from "./walk/relax/provider.js";

export {
  countWalksAsync,
  findWalkAsync,
  longestWalkAsync,
  solveEscapeAsync,
  solveGatherAsync,
  walkLengthsAsync,
} from "./library/async.js";
export type { AsyncSolveOptions } from "./node/options.js";
export * from "./portable.js";

provideHighs(loadHighs);
