import type { Random } from "../run/random.js";
import type { Budget } from "../run/run.js";
import type { Block } from "./block.js";
import type { WalkGraph } from "./graph.js";
import type { Faces } from "./grow/faces.js";

/** One block, made ready to be worked on. */
export interface Site {
  readonly block: Block;
  readonly graph: WalkGraph;
  readonly toDoor: Int32Array;
  readonly faces: Faces;
  readonly random: Random;
  readonly budget: Budget;
}

/**
 * A way to learn about a block, at work. It tells the block what it finds, and yields after each stretch
 * of work: the seconds that the next stretch will take if that is long, or else 0.
 */
export type Working<Result = void> = Generator<number, Result, void>;

/** Holds memory for as long as `work` runs. */
export function* withMemory(budget: Budget, bytes: number, work: () => Working): Working {
  budget.claim(bytes);
  try {
    yield* work();
  } finally {
    budget.release(bytes);
  }
}
