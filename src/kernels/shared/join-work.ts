// Units of work for each thing that a join does. The frontier engine counts in them, and trees are planned by them.

export const JOIN_WORK = 5e-4;
/** For each state of the larger table, and of the smaller. */
export const LEFT_WORK = 8e-6;
export const RIGHT_WORK = 4e-5;
/** For each pair of states that the rule is tried on, and each that leads to a state. */
export const PAIR_WORK = 4e-5;
export const TRANSITION_WORK = 1.2e-5;
/** For each sum of two runs of lengths, and each product of two limbs. */
export const SUM_WORK = 1e-5;
export const LIMB_WORK = 1e-6;
/** For finding the lengths of a polynomial, and for each vector of its digits that is added or carried. */
export const SPAN_WORK = 3e-5;
export const VECTOR_WORK = 1.5e-6;
