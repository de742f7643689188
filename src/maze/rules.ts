/** The rules of a blind plan, beside those that the maze's tiles bring. */
export interface BlindRules {
  /** Every move goes on until the runner is blocked, lost or out. */
  readonly slide?: boolean;
  /** Leave out the starts that cannot reach the goal, instead of answering `impossible`. */
  readonly skipUnreachable?: boolean;
  /** Ask only about the plans that begin with these moves. The answer includes them. */
  readonly after?: string;
}

/** The rules of a walk, beside those that the maze's tiles bring. */
export interface WalkRules {
  /** The walk may begin on any open cell but a door. */
  readonly freeStart?: boolean;
  /** The walk may stop anywhere, and doors are floor. */
  readonly freeEnd?: boolean;
  /** The walk is a closed tour of at least four moves, and marks are floor. */
  readonly loop?: boolean;
  /** The walk crumbles all the floor. */
  readonly cover?: boolean;
  /** Ask only about the walks that begin with these moves. The answer includes them. */
  readonly after?: string;
}

/** The rules that are on or off, for `checkOptions`. */
export const BLIND_RULES = { slide: "boolean", skipUnreachable: "boolean" } as const;
export const WALK_RULES = {
  freeStart: "boolean",
  freeEnd: "boolean",
  loop: "boolean",
  cover: "boolean",
} as const;
