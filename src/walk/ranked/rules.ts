import {
  CAP,
  CLOSE,
  CUP,
  DROP,
  FIRST_TERMINAL,
  MOVE,
  OPEN,
  SLOTS,
  STAY,
} from "../../kernels/ranked/terms.js";
import type { Cover } from "./estimate.js";
import type { Step } from "./steps.js";

/** How many of its edges a slot's junction has in use. A terminal has none or one. */
const [BLANK, END, FULL] = [0, 1, 2];
const DEGREES = [BLANK, END, FULL];
const DEGREE_PAIRS = DEGREES.flatMap((one) => DEGREES.map((other) => one | (other << 2)));

/** One way for a step to go. `from` and `to` are the degrees of its two slots, two bits each. */
interface Arrow {
  readonly from: number;
  readonly to: number;
  readonly action: number;
  readonly usesEdge: boolean;
}

/** What a step does to the patterns that have the degrees in `from`. */
export interface Rule extends Arrow {
  /** Whether the counts stay where they are, whatever else becomes of them. */
  readonly keeps: boolean;
  /** Whether no further rule is for those patterns. */
  readonly isLast: boolean;
}

/** All that one step does, with its rules in the order in which they must be applied. */
export interface Transfer {
  readonly forward: readonly Rule[];
  /** The transpose: from the ways on after the step to those before it. */
  readonly backward: readonly Rule[];
  /** Whether a state can go on in two ways. */
  readonly branches: boolean;
  /** The sets of terminals that a pattern may have before it takes the step's edge. */
  readonly terminals: readonly number[];
  /** The degrees that each of the two slots may have afterwards, a bit for each. */
  readonly degrees: readonly number[];
}

/** What a covering walk must use. */
interface Demands {
  readonly edge: boolean;
  readonly junction: boolean;
}

/** Most steps are alike, and share their transfer. */
export function transfersOf(steps: readonly Step[], cover: Cover | undefined): Transfer[] {
  const degrees = new Uint8Array(SLOTS).fill(1 << BLANK);
  const known = new Map<string, Transfer>();
  return steps.map((step) => {
    const { kind, isLast, one, other, edge } = step;
    const demands = { edge: edge >= 0 && (cover?.(edge) ?? false), junction: cover !== undefined };
    const terminals = degrees.subarray(FIRST_TERMINAL);
    const key = `${kind} ${kind === "terminal" && other} ${isLast} ${demands.edge} ${degrees[one]} ${degrees[other]} ${terminals}`;
    const transfer = known.get(key) ?? transferOf(step, demands, degrees);
    known.set(key, transfer);
    [degrees[one], degrees[other]] = transfer.degrees;
    return transfer;
  });
}

/** Leaves out the degrees that the edges so far cannot give, which a backward sweep would not know. */
function transferOf(step: Step, demands: Demands, degrees: Uint8Array): Transfer {
  const can = (slot: number, degree: number): boolean => ((degrees[slot] >> degree) & 1) === 1;
  const arrows = DEGREE_PAIRS.flatMap((from) => {
    const [one, other] = [from & 3, from >> 2];
    const isPossible =
      can(step.one, one) && can(step.other, other) && (step.one !== step.other || one === other);
    return isPossible ? arrowsFrom(step, one, other, demands) : [];
  });
  const own = step.kind === "terminal" ? 1 << (step.other - FIRST_TERMINAL) : 0;
  return {
    forward: rulesOf(arrows),
    backward: rulesOf(arrows.map((arrow) => ({ ...arrow, from: arrow.to, to: arrow.from }))),
    branches: new Set(arrows.map(({ from }) => from)).size < arrows.length,
    terminals: [0, 1, 2, 3].filter(
      (set) => (set & own) === 0 && can(FIRST_TERMINAL, set & 1) && can(FIRST_TERMINAL + 1, set >> 1),
    ),
    degrees: [0, 2].map((shift) => arrows.reduce((bits, { to }) => bits | (1 << ((to >> shift) & 3)), 0)),
  };
}

/** Counts change in place, so the rules of a target come before those that add to it. */
function rulesOf(arrows: readonly Arrow[]): Rule[] {
  const rules: Rule[] = [];
  const visit = (from: number): void => {
    if (rules.some((rule) => rule.from === from)) return;
    const own = arrows.filter((arrow) => arrow.from === from);
    const staying = own.find(({ to }) => to === from);
    // A plain move comes last, where it can hand the counts over without a copy.
    const leaving = own.filter((arrow) => arrow !== staying).sort((one, other) => other.action - one.action);
    for (const { to } of leaving) visit(to);
    if (leaving.length === 0) {
      leaving.push({ from, to: from, action: staying ? STAY : DROP, usesEdge: staying?.usesEdge ?? false });
    }
    for (const arrow of leaving) {
      const isLast = arrow === leaving.at(-1);
      rules.push({ ...arrow, keeps: !isLast || staying !== undefined, isLast });
    }
  };
  DEGREE_PAIRS.forEach(visit);
  return rules;
}

function arrowsFrom(
  { kind, isLast, other: otherBit }: Step,
  one: number,
  other: number,
  demands: Demands,
): Arrow[] {
  const arrow = (oneAfter: number, otherAfter: number, action: number, usesEdge: boolean): Arrow => ({
    from: one | (other << 2),
    to: oneAfter | (otherAfter << 2),
    action,
    usesEdge,
  });
  const canRetire = one === FULL || (one === BLANK && !demands.junction);
  const joining = [CUP, MOVE, CAP][one + other];
  const arrows: Arrow[] = [];
  if (kind === "merge") {
    if (one + other <= FULL)
      arrows.push(arrow(BLANK, one + other, one === END && other === END ? CAP : MOVE, false));
  } else if (kind === "terminal") {
    const action = (one === BLANK ? OPEN : CLOSE) + otherBit - FIRST_TERMINAL;
    if (other === BLANK && one !== FULL) arrows.push(arrow(one + 1, END, action, true));
    if (!demands.edge && !(isLast && other === BLANK)) arrows.push(arrow(one, other, STAY, false));
  } else if (kind === "edge" && !isLast) {
    if (one !== FULL && other !== FULL) arrows.push(arrow(one + 1, other + 1, joining, true));
    if (!demands.edge) arrows.push(arrow(one, other, STAY, false));
  } else if (one !== END) {
    if (canRetire && !demands.edge) arrows.push(arrow(BLANK, kind === "edge" ? other : BLANK, MOVE, false));
  } else if (kind === "pass") arrows.push(arrow(END, END, STAY, true));
  else if (kind === "edge" && other !== FULL) arrows.push(arrow(BLANK, other + 1, joining, true));
  return arrows;
}
