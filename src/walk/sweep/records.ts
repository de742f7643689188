/**
 * An outcome is one way to decide a step's edges. It is a run of integers:
 *
 *     MOVES   along the edges that it uses
 *     LOST    cells that it leaves out for good
 *     TAKEN   a bit for each of the step's decisions that uses its edge
 *     CLOSES  1 if it closes the cycle, which is right only where no other piece is open
 *     CHANGE  and on: the words to XOR into the state
 */
export const MOVES = 0;
export const LOST = 1;
export const TAKEN = 2;
export const CLOSES = 3;
export const CHANGE = 4;

/** An arrow is three integers: a state before the step, a state after it, and where its outcome begins. */
export const FROM = 0;
export const TO = 1;
export const OUTCOME = 2;
export const ARROW = 3;
