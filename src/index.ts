import { provideFromNode } from "./node/provide.js";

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

provideFromNode();
