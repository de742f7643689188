// What the kernels and their caller agree on.

/** A count in a polynomial has digits of so many bits, which leaves room for sums of their products. */
export const DIGIT_BITS = 29;
