import type { Grid } from "../maze/grid.js";
import type { Solver } from "../run/solver.js";
import { Blocks } from "./blocks.js";
import { countOpen, findEnds } from "./ends.js";
import { readWalk, spellWalk } from "./paths.js";
import type { LongestResult } from "./result.js";
import { settle } from "./settle.js";
import { cutOffReason, surveyMaze } from "./survey.js";
import { MAX_LANES } from "./turns.js";

function longWalk(moves: string, upperBound: number, coversAll: boolean): LongestResult {
  return { status: moves.length === upperBound ? "optimal" : "feasible", moves, upperBound, coversAll };
}

function spellBest(blocks: Blocks): string {
  const walk = blocks.join((block) => block.best);
  return spellWalk(blocks.survey.graph, walk);
}

/** The longest walk from start to door. */
export const longestSolver: Solver<{ readonly grid: Grid }, LongestResult> = {
  name: "longest",
  methods: {},
  maxLanes: MAX_LANES,

  initial({ grid }): LongestResult {
    findEnds(grid);
    return { status: "unknown", moves: null, upperBound: countOpen(grid) - 1 };
  },

  search({ grid }, run): void {
    const survey = surveyMaze(grid, run);
    if (!survey) {
      run.report({ status: "impossible", moves: null, upperBound: null, reason: cutOffReason(grid) });
      return;
    }
    const blocks = new Blocks(survey, { kind: "longest" }, run);
    const openCells = countOpen(grid);
    let moves: string | undefined;
    settle(blocks, run, () => {
      const shared = run.best;
      if (shared.moves !== null && shared.moves !== moves) blocks.offer(readWalk(survey.graph, shared.moves));
      const length = blocks.total((block) => block.longest);
      const bound = blocks.total((block) => block.bound);
      moves = length === shared.moves?.length ? shared.moves : spellBest(blocks);
      run.report(longWalk(moves, bound, length === openCells - 1));
      return false;
    });
  },

  merge(known, news): LongestResult {
    if (known.status === "impossible" || news.status === "unknown") return known;
    if (news.status === "impossible" || known.status === "unknown") return news;
    const longer = news.moves.length > known.moves.length ? news : known;
    if (longer === known && known.upperBound <= news.upperBound) return known;
    return longWalk(longer.moves, Math.min(known.upperBound, news.upperBound), longer.coversAll);
  },

  isFinal: ({ status }): boolean => status === "optimal" || status === "impossible",
};
