import { CAP, CLOSE, CUP, DROP, FIRST_TERMINAL, MOVE, OPEN, STAY } from "../../kernels/ranked/terms.js";
import type { Step } from "./steps.js";

/** How many of its edges a slot's junction has in use. A terminal has none or one. */
const [BLANK, END, FULL] = [0, 1, 2];

/** What a step does to the patterns whose two slots have the degrees in `from`: two bits each. */
export interface Rule {
  readonly from: number;
  readonly to: number;
  readonly action: number;
  /** Whether the counts stay where they are, whatever else becomes of them. */
  readonly keeps: boolean;
  readonly usesEdge: boolean;
  /** Counts change in place, so those of the target must have been read in an earlier round. */
  readonly round: number;
}

/** What a covering walk must use. */
export interface Demands {
  readonly edge: boolean;
  readonly junction: boolean;
}

type Outcome = Pick<Rule, "to" | "action" | "usesEdge">;

/** In the order of their rounds. */
export function rulesOf(step: Step, demands: Demands): Rule[] {
  const ruleFor = (from: number): Rule => {
    const outcomes = outcomesOf(step, from & 3, from >> 2, demands);
    const staying = outcomes.find(({ to }) => to === from);
    const leaving = outcomes.find(({ to }) => to !== from);
    if (!leaving)
      return {
        from,
        to: from,
        action: staying ? STAY : DROP,
        keeps: staying !== undefined,
        usesEdge: staying?.usesEdge ?? false,
        round: 0,
      };
    const target = ruleFor(leaving.to);
    return {
      from,
      ...leaving,
      keeps: staying !== undefined,
      round: target.round + 1,
    };
  };
  const degrees = [BLANK, END, FULL];
  const others = (one: number): number[] =>
    step.one === step.other ? [one] : step.kind === "terminal" ? [BLANK, END] : degrees;
  return degrees
    .flatMap((one) => others(one).map((other) => ruleFor(one | (other << 2))))
    .sort((one, other) => one.round - other.round);
}

/** At most one outcome leads to another pattern. */
function outcomesOf(
  { kind, isLast, other: otherBit }: Step,
  one: number,
  other: number,
  demands: Demands,
): Outcome[] {
  const outcome = (oneAfter: number, otherAfter: number, action: number, usesEdge: boolean): Outcome => ({
    to: oneAfter | (otherAfter << 2),
    action,
    usesEdge,
  });
  const canRetire = one === FULL || (one === BLANK && !demands.junction);
  const joining = [CUP, MOVE, CAP][one + other];
  const outcomes: Outcome[] = [];
  if (kind === "merge") {
    if (one + other <= FULL)
      outcomes.push(outcome(BLANK, one + other, one === END && other === END ? CAP : MOVE, false));
  } else if (kind === "terminal") {
    const action = (one === BLANK ? OPEN : CLOSE) + otherBit - FIRST_TERMINAL;
    if (other === BLANK && one !== FULL) outcomes.push(outcome(one + 1, END, action, true));
    if (!demands.edge && !(isLast && other === BLANK)) outcomes.push(outcome(one, other, STAY, false));
  } else if (kind === "edge" && !isLast) {
    if (one !== FULL && other !== FULL) outcomes.push(outcome(one + 1, other + 1, joining, true));
    if (!demands.edge) outcomes.push(outcome(one, other, STAY, false));
  } else if (one !== END) {
    if (canRetire && !demands.edge)
      outcomes.push(outcome(BLANK, kind === "edge" ? other : BLANK, MOVE, false));
  } else if (kind === "pass") outcomes.push(outcome(END, END, STAY, true));
  else if (kind === "edge" && other !== FULL) outcomes.push(outcome(BLANK, other + 1, joining, true));
  return outcomes;
}
