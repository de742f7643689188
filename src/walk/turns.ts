import { unlessOutOfMemory } from "../run/run.js";
import type { Block } from "./block.js";
import { probeLengths, sweepBlock } from "./exact.js";
import { fillLengths } from "./grow/fill.js";
import { lengthen } from "./grow/lengthen.js";
import { sweepWindows } from "./grow/windows.js";
import type { Site, Working } from "./method.js";
import { relax } from "./relax/relax.js";

export const MAX_LANES = 2;

const USUAL_GAP = 0.03;
const MAX_PROMISE = 10;
/** In larger blocks the relaxation is ever less likely to end. */
const EASY_CELLS = 5000;

interface Method {
  readonly begin: (site: Site) => Working;
  readonly isOfUse: (block: Block) => boolean;
  /** Its share of the time: in a lane that works alone, in lane 0 of two, and in lane 1. */
  readonly shares: readonly [number, number, number];
  /** What to multiply that by, as things stand. */
  readonly promise?: (block: Block) => number;
}

/** A gap that stays wide means narrow places, which weaken the relaxation and suit the sweep. */
function sweepPromise({ gap }: Block): number {
  return Math.max(1, Math.min(gap / USUAL_GAP, MAX_PROMISE));
}

function relaxPromise({ size }: Block): number {
  return Math.min(1, EASY_CELLS / size);
}

/** Both lanes relax, from different seeds: how long that takes varies widely, and they share their walks. */
const METHODS: readonly Method[] = [
  { begin: sweepBlock, isOfUse: () => true, shares: [0.4, 0.1, 0.6], promise: sweepPromise },
  { begin: lengthen, isOfUse: (block) => block.isOpenAbove, shares: [1, 1, 1] },
  { begin: relax, isOfUse: (block) => block.isOpenAbove, shares: [6, 12, 4], promise: relaxPromise },
  {
    begin: sweepWindows,
    isOfUse: (block) => block.isOpenAbove,
    shares: [0.5, 0.2, 0.6],
    promise: sweepPromise,
  },
  { begin: fillLengths, isOfUse: (block) => block.isOpenBelow, shares: [2, 2, 2] },
  { begin: probeLengths, isOfUse: () => true, shares: [0.05, 0.02, 0.1] },
];

/** A method at work. */
interface Task {
  readonly working: Working;
  readonly method: Method;
  /** The seconds that it has had, and those that it wants for its next turn. */
  used: number;
  asked: number;
}

/**
 * Works on a block for `seconds` at most, and gives each turn to the method that is furthest behind its share.
 * A method that runs out of memory drops out. Returns true as soon as `isOver` does.
 */
export function shareTime(site: Site, seconds: number, isOver: () => boolean): boolean {
  const { block, budget } = site;
  const end = budget.seconds + seconds;
  const role = budget.lanes === 1 ? 0 : 1 + budget.lane;
  const due = ({ used, asked, method }: Task): number =>
    (used + asked) / method.shares[role] / (method.promise?.(block) ?? 1);
  let tasks = METHODS.map((method): Task => ({ method, working: method.begin(site), used: 0, asked: 0 }));
  try {
    while (block.isOpen && budget.seconds < end) {
      const task = tasks.toSorted((a, b) => due(a) - due(b)).find(({ method }) => method.isOfUse(block));
      if (!task) break;
      const before = budget.seconds;
      const turn = unlessOutOfMemory(() => task.working.next());
      if (!turn || turn.done) tasks = tasks.filter((other) => other !== task);
      else task.asked = turn.value;
      task.used += budget.seconds - before;
      if (isOver()) return true;
    }
    return false;
  } finally {
    for (const { working } of tasks) working.return();
  }
}
