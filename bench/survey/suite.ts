import { seedFor } from "../boards.js";
import { measureNode } from "../process.js";
import type { Case, Measurement, Row, Settings, Suite, Target } from "../suite.js";
import { round } from "../targets.js";
import { FILE_JOBS } from "./file-jobs.js";
import { type Job, MEMORY_LIMIT } from "./job.js";
import { mazeJobs } from "./maze-jobs.js";
import type { Size } from "./shapes.js";

/** Costs above the small input's that are this low are noise, and count as this much. */
const NOISE = { seconds: 0.025, megabytes: 16 };

/** How much of what a rule allows a row uses: above 1, it breaks the rule. Undefined if it does not apply. */
type Usage = (row: Row, timeLimit: number) => number | undefined;

function growth(cost: keyof typeof NOISE): Usage {
  return ({ linear, runs: { small, usual, large } }) => {
    if (!(linear && small && usual && large)) return undefined;
    const allowed = 12 * Math.max(usual[cost] - small[cost], NOISE[cost]);
    return large.solved ? (large[cost] - small[cost]) / allowed : Infinity;
  };
}

function overrun(cost: keyof typeof NOISE, allowed: (timeLimit: number) => number): Usage {
  return ({ linear, runs: { node, usual, large } }, timeLimit) =>
    !linear && node && usual && large
      ? (Math.max(usual[cost], large[cost]) - node[cost]) / allowed(timeLimit)
      : undefined;
}

const RULES: Record<string, Usage> = {
  "small input in 2.5 times `node -e 0`": ({ linear, runs: { node, small } }) =>
    !linear && node && small ? small.seconds / (2.5 * node.seconds) : undefined,
  "ten times the input in 12 times the time": growth("seconds"),
  "ten times the input in 12 times the memory": growth("megabytes"),
  "time limit kept": overrun("seconds", (limit) => limit + Math.max(0.1 * limit, 0.2)),
  "memory limit kept": overrun("megabytes", () => MEMORY_LIMIT),
};

function ruleTarget(goal: string, rows: readonly Row[], timeLimit: number): Target | undefined {
  const usages = rows.flatMap((row) => RULES[goal](row, timeLimit) ?? []);
  if (usages.length === 0) return undefined;
  const kept = usages.filter((usage) => usage <= 1).length;
  return { goal, measured: `${kept} of ${usages.length}`, met: kept === usages.length };
}

function surveyCase({ name, linear, sizes, run }: Job, settings: Settings): Case {
  const [small, usual] = sizes;
  const at = (size: Size, amount: number) => (): Measurement =>
    run({ size, amount: Math.round(amount), seed: seedFor(name, settings.seed) });
  const { scale } = settings;
  return {
    name,
    linear,
    solvers: {
      node: measureNode,
      small: at("small", small),
      usual: at("usual", usual * scale),
      large: at("large", 10 * usual * scale),
    },
  };
}

export const survey: Suite = {
  name: "survey",
  title: "Every command and call",
  about:
    "Each command and library call on a small, a usual and a ten times larger input, as [the method](#the-survey) describes.",
  showsTargets: true,
  timeLimit: 0.5,
  sample: /^(escape|walk --longest|parseMaze): spiral/,
  cases: (settings) => [...mazeJobs(settings), ...FILE_JOBS].map((job) => surveyCase(job, settings)),
  targets: (rows, timeLimit) => Object.keys(RULES).map((goal) => ruleTarget(goal, rows, timeLimit)),
  concern(row, timeLimit) {
    const usages = Object.entries(RULES).map(([rule, usage]) => ({
      rule,
      score: usage(row, timeLimit) ?? 0,
    }));
    const [{ rule, score }] = usages.sort((a, b) => b.score - a.score);
    return { score, remark: `${round(100 * score)}%: ${rule}` };
  },
};
