import type { Graph } from "../../../model/graph.js";
import type { Walk } from "../../../model/walk.js";
import type { Arena } from "../../../run/arena.js";
import { seededRandom } from "../../../run/random.js";
import { LINEAR_WORK, type WalkMethod } from "../../context.js";
import { FACE_BYTES_PER_CELL, traceFaces } from "../../graph/faces.js";
import { Annealer, COLD, temperatureAt } from "./annealer.js";

const HOT = 3;
const MAX_PASSES = 200;
/** Huge blocks get fewer passes, so that they cool down in good time. Small ones need one for each face at most. */
const MAX_FLIPS = 6e7;
const STEERING_PASSES = 4;
const STEERING_TEMPERATURE = 0.7;

export const annealing: WalkMethod = {
  name: "anneal",
  note: "longer walks, by flips around faces",
  share: ({ block }) => (block.isOpenAbove ? 20 : 0),

  *begin(context, arena) {
    const { block, graph, budget } = context;
    yield graph.size * LINEAR_WORK;
    const annealer = new Annealer(graph, context.faces, context.random, arena);
    const { passages } = annealer;
    const { count } = context.faces;
    const passes = Math.min(MAX_PASSES, count + 1, Math.ceil(MAX_FLIPS / count));
    const hot = COLD + ((HOT - COLD) * passes) / MAX_PASSES;
    passages.load(block.best);
    for (let pass = 0; pass <= passes; pass++) {
      annealer.pass(block.highestOpen, pass === 0 ? 0 : temperatureAt(pass / passes, hot));
      if (passages.length > block.longest) budget.spend(graph.size * 2 * LINEAR_WORK);
      block.reach(passages.length, () => passages.walk());
      yield;
    }
  },
};

/** A walk with the ends of `walk` and about `steps` moves, in linear time. */
export function steerTowards(graph: Graph, walk: Walk, steps: number, arena: Arena): Walk {
  const { budget } = arena;
  arena.claim(graph.size * FACE_BYTES_PER_CELL);
  const annealer = new Annealer(graph, traceFaces(graph, budget), seededRandom(budget.lane), arena);
  annealer.passages.load(walk);
  let isDone = annealer.pass(steps, 0);
  for (let pass = 0; pass < STEERING_PASSES && !isDone; pass++)
    isDone = annealer.pass(steps, STEERING_TEMPERATURE);
  return annealer.passages.walk();
}
