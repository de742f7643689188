/** What an exact search reads from and tells the other searches. The starts do not already meet the goal. */
export interface ProofBoard {
  /** No plan is shorter. At least 1. */
  lowerBound(): number;
  /** The shortest plan known to work. */
  best(): Uint8Array | undefined;
  raiseBound(lowerBound: number): void;
  /** This plan is the shortest, and the first in dictionary order. */
  prove(plan: Uint8Array): void;
  /** No plan exists. */
  refuteAll(): void;
}
