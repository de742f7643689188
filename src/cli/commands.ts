/**
 * Each command, with its summary. `NAME.ts` exports `define(command)`, which adds its arguments, options, examples
 * and action. The action sets `process.exitCode`.
 */
export const COMMANDS: Record<string, string> = {
  escape: "the shortest blind plan that gets out from every start",
  gather: "the shortest blind plan that brings all starts together",
  walk: "a walk over crumbling floor: of exactly T moves, or the longest",
  lengths: "every length that a walk can have",
  count: "how many walks there are",
  check: "whether a plan works, and where it fails",
  difficulty: "how hard a fill-the-grid level is to play",
  export: "a maze as input for other solvers: CNF, an automaton or a graph",
  judge: "print a contest judge's exact output",
  checker: "give a verdict on a contest solution's output",
  validate: "whether a contest input keeps to its statement, byte for byte",
  stress: "find a small input that a contest solution gets wrong",
  generate: "make mazes, test data and hard cases",
  play: "serve the playground for your browser",
};
