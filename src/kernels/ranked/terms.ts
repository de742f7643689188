// What the kernels and their caller agree on.

/** A limb is a 64-bit word that holds this many bits after a carry. The rest is room for sums. */
export const LIMB_BITS = 52;
/** Limbs are multiplied in halves. */
export const DIGIT_BITS = 26;
/** Units of work for one product of digits. */
export const PRODUCT_WORK = 6e-7;

export const PAGE_BYTES = 8192;

// The layers: that which a phase reads, that which it writes, and the last of the forward leg.
export const BEFORE = 0;
export const AFTER = 1;
export const KEPT = 2;

/** Slots 0 to 29 hold the frontier. The last two tell whether a walk has its first and its last cell. */
export const SLOTS = 32;
export const FIRST_TERMINAL = 30;

// What a step does with the counts of a pattern. From `CUP` on, the pairings change as well.

/** They stay where they are. */
export const STAY = 0;
/** They cannot be completed. */
export const DROP = 1;
/** They go to another pattern with the same pairings. */
export const MOVE = 2;
/** A new piece begins with two ends side by side. */
export const CUP = 3;
/** Two ends side by side are joined. */
export const CAP = 4;
/** A new piece leads from a terminal to one end. Add 0 for the source, or 1 for the sink. */
export const OPEN = 5;
/** An end is led to a terminal. Add 0 or 1 likewise. */
export const CLOSE = 7;
export const ACTIONS = 9;

/** More moves than any walk has, and small enough to add up. */
export const FAR = 1 << 24;

/** A step may need three slots beside those of the frontier. */
export const MAX_WIDTH = FIRST_TERMINAL - 3;

/**
 * The terminals that a frontier has passed. One is inner if its edge was not at the first or the last slot.
 *
 *     bit  3           2             1     0
 *          inner sink  inner source  sink  source
 */
export const TERMINAL_CASES = 16;
export const INNER_SHIFT = 2;

/**
 * A slot as the search for an order holds it. A junction has at most four darts.
 *
 *     bit  31 ... 6   5 4                           3 2 1 0
 *          junction   the leftmost dart back        the darts that lead back to what is swept
 */
export const JUNCTION_SHIFT = 6;
export const LEFTMOST_SHIFT = 4;
