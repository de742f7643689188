export type { BlindResult } from "./blind/result.js";
export { type Family, type GenerateOptions, generateMaze } from "./generate/families.js";
export { InputError, type TextPlace } from "./maze/errors.js";
export type { Position } from "./maze/grid.js";
export { type Marks, Maze } from "./maze/maze.js";
export type { Progress, SolveOptions, StopCause, Work } from "./run/options.js";
export type { CountResult, LengthsResult, LongestResult, WalkResult } from "./walk/result.js";
