export {
  countWalksAsync,
  findWalkAsync,
  longestWalkAsync,
  solveEscapeAsync,
  solveGatherAsync,
  walkLengthsAsync,
} from "./library/async.js";
export type { AsyncSolveOptions } from "./node/background.js";
export * from "./portable.js";
