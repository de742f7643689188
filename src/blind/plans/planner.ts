import { type Budget, OutOfMemory } from "../../run/run.js";
import type { BlindProblem } from "../problem.js";
import { Crowd } from "./crowd.js";
import { Drafter } from "./drafter.js";
import { Greedy } from "./greedy.js";
import { Router } from "./router.js";
import { Workspace } from "./workspace.js";

const FIRST_DRAFTS = 2;
const SETBACK = 1.12;
const BEAM_TO_LEARNING = 0.5;
const GROWTH = 50;
const FINALE = 0.2;
const RIVAL_SHARE = 0.3;
const RIVAL_ROUNDS = 40;
const RIVAL_EFFORT = 0.3;
const RIVAL_PATIENCE = 5;

/** The shortest plan known from any lane. */
export interface PlanBoard {
  best(): Uint8Array | undefined;
  /** Takes only plans that work and are shorter than `best()`. */
  offer(plan: Uint8Array): void;
}

/**
 * Offers a plan that works as soon as it can, and then shorter ones. It yields every few milliseconds of
 * work, and returns when it has nothing left to try, or no memory to try it in.
 */
export function* findPlans(problem: BlindProblem, board: PlanBoard, budget: Budget): Generator<void> {
  const workspace = new Workspace(problem, budget);
  try {
    const crowd = new Crowd(workspace);
    const router = new Router(workspace);
    const greedy = new Greedy(problem, crowd, router);
    if (!board.best()) offerIfShorter(board, (yield* greedy.complete(new Uint8Array(0)))?.slice());
    if (board.best()?.length === 0) return;
    yield;
    yield* shorten(workspace, new Drafter(workspace, crowd, router, greedy), board);
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
  }
  workspace.releaseAll();
}

function offerIfShorter(board: PlanBoard, plan: Uint8Array | undefined): void {
  if (plan && plan.length < (board.best()?.length ?? Infinity)) board.offer(plan);
}

/** A line of plans, each revised from the one before. */
class Lineage {
  best: Uint8Array;
  latest: Uint8Array;
  age = 0;
  stale = 0;
  constructor(plan: Uint8Array) {
    this.best = plan;
    this.latest = plan;
  }
  add(plan: Uint8Array | undefined): void {
    this.age++;
    this.stale = plan && plan.length < this.best.length ? 0 : this.stale + 1;
    if (plan && plan.length <= this.best.length) this.best = plan;
    this.latest = plan && plan.length <= SETBACK * this.best.length + 2 ? plan : this.best;
  }
}

function* shorten(workspace: Workspace, drafter: Drafter, board: PlanBoard): Generator<void> {
  const { size } = workspace.problem;
  let champion: Lineage | undefined;
  let rival: Lineage | undefined;
  let rivalWork = 0;
  for (let round = 0; !drafter.isExhausted; round++) {
    const best = board.best();
    const longest = best ? 2 * best.length + 20 : 4 * size + Math.sqrt(workspace.work);
    if (!best || round < FIRST_DRAFTS || 1.3 * drafter.workToLearn(best) >= workspace.workLeft) {
      const work = round < FIRST_DRAFTS ? 0 : Math.min(workspace.work, workspace.workLeft / 2);
      offerIfShorter(board, yield* drafter.draft(work, longest));
      continue;
    }
    if (!champion || best.length < champion.best.length) champion = new Lineage(best);
    const learn = drafter.workToLearn(best);
    const before = workspace.work;
    const left = workspace.workLeft;
    let work = Math.max(learn * BEAM_TO_LEARNING, workspace.work / GROWTH);
    if (left < FINALE * workspace.work) work = Math.max(work, left / 4);
    work = Math.min(work, (left - learn) / 2);
    if (rivalWork < RIVAL_SHARE * workspace.work && left > RIVAL_ROUNDS * (work + learn)) {
      work = Math.max(learn * BEAM_TO_LEARNING, work * RIVAL_EFFORT);
      if (rival && rival.stale < RIVAL_PATIENCE) {
        rival.add(yield* drafter.revise(rival.latest, work));
      } else {
        const plan = yield* drafter.draft(work, longest);
        rival = plan && new Lineage(plan);
      }
      rivalWork += workspace.work - before;
      offerIfShorter(board, rival?.best);
      if (rival && rival.best.length < champion.best.length) [champion, rival] = [rival, champion];
    } else {
      champion.add(yield* drafter.revise(champion.latest, work));
      offerIfShorter(board, champion.best);
    }
  }
}
