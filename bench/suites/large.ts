import { freshBoard } from "../boards.js";
import { usableGraph } from "../peers/graph.js";
import type { Suite } from "../suite.js";
import { ourRows, round } from "../targets.js";
import { allVersions, ask, ESCAPE, LONGEST, stepsOver, walkOf, wayoutOn } from "../wayout.js";

export const large: Suite = {
  name: "large",
  title: "Large mazes",
  timeLimit: 10,
  sample: /steps/,
  cases(settings) {
    const { seed, timeLimit } = settings;
    const [blind, exact, long] = ["scatter-512-x1", "sparse-1024-corners", "sparse-256-corners"].map((name) =>
      freshBoard(name, seed),
    );
    return [
      // Shortening the plan takes whatever time it is given, so the limit leaves room for the whole process.
      {
        name: `${blind.name} escape`,
        solvers: wayoutOn(ESCAPE, blind, { ...settings, timeLimit: 0.9 * timeLimit }),
      },
      {
        name: `${exact.name} steps`,
        solvers: allVersions(settings, (program, flags) =>
          ask(walkOf(stepsOver(exact, 0.75)), exact, timeLimit, flags, program),
        ),
      },
      {
        name: `${long.name} longest`,
        toBeat: usableGraph(long).neighbours.length,
        solvers: wayoutOn(LONGEST, long, settings),
      },
    ];
  },
  targets: (rows) => [
    ...ourRows(rows, /escape/).map(({ name, ours: { atMost, seconds, megabytes } }) => ({
      goal: `${name}: a plan within 10 s and 1 GB`,
      measured: `${atMost === undefined ? "no plan" : `${atMost} moves`}, ${Math.round(megabytes)} MB`,
      met: atMost !== undefined && seconds <= 10 && megabytes <= 1024,
    })),
    ...ourRows(rows, /steps/).map(({ name, ours: { atLeast, seconds } }) => ({
      goal: `${name}: a walk over three quarters of the floor within 5 s`,
      measured: atLeast ? `${round(seconds)} s` : "no walk",
      met: atLeast !== undefined && seconds <= 5,
    })),
    ...ourRows(rows, /longest/).map(({ name, ours: { atLeast = 0 }, toBeat: usable = Infinity }) => ({
      goal: `${name}: covers 95% of the usable cells`,
      measured: `${round((100 * (atLeast + 1)) / usable)}%`,
      met: atLeast + 1 >= 0.95 * usable,
    })),
  ],
};
