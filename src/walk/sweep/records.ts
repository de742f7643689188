// This file imports nothing, so that the bundler writes these numbers into the hot loops.

/**
 * An outcome is one way to decide a step's edges. It is a run of integers:
 *
 *     MOVES   along the edges that it uses
 *     LOST    cells that it leaves out for good
 *     TAKEN   a bit for each of the step's decisions that uses its edge
 *     CHANGE  and on: the words to XOR into the state
 */
export const MOVES = 0;
export const LOST = 1;
export const TAKEN = 2;
export const CHANGE = 3;
