import type { WalkMethod } from "../context.js";
import { patching } from "./alternating/method.js";
import { backtracking } from "./backtrack.js";
import { beam } from "./beam.js";
import { lengthsByFrontier, longestByFrontier, shortByFrontier } from "./exact.js";
import { filling } from "./flips/fill.js";
import { annealing } from "./flips/lengthen.js";
import { greedy } from "./greedy.js";
import { guidedPatching } from "./lp/guide.js";
import { cuttingPlanes } from "./lp/method.js";
import { period } from "./period.js";
import { shortcutting, trimming } from "./shortening.js";
import { windows } from "./windows.js";

/** Methods that share a name are switched on and off together. */
export const WALK_METHODS: readonly WalkMethod[] = [
  greedy,
  trimming,
  shortcutting,
  backtracking,
  period,
  annealing,
  filling,
  patching,
  longestByFrontier,
  beam,
  lengthsByFrontier,
  shortByFrontier,
  windows,
  cuttingPlanes,
  guidedPatching,
];

export const WALK_METHOD_NOTES = Object.fromEntries(WALK_METHODS.map(({ name, note }) => [name, note]));
