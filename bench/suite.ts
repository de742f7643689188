import type { Work } from "../src/run/options.js";

export interface Settings {
  /** Seconds for each solver on each maze. */
  readonly timeLimit: number;
  /** Makes fresh mazes in place of the stored ones. */
  readonly seed?: number;
  /** Multiplies the cells of the survey's larger inputs. */
  readonly scale: number;
  /** The folder of other people's mazes. */
  readonly public?: string;
  /** A built checkout of an earlier wayout. */
  readonly release?: string;
  readonly synchrowords?: string;
  readonly ddpaths?: string;
  readonly ddlengths?: string;
  readonly ggcount?: string;
  readonly lrat?: string;
  readonly cpsat?: string;
}

/** What an answer asserts. Any two claims about one case must agree. */
export interface Claim {
  /** Proven bounds on the best length. */
  readonly atLeast?: number;
  readonly atMost?: number;
  /** The one right answer, or a digest of it. */
  readonly exact?: string;
}

/** One process, from its start to its exit. */
export interface Measurement extends Claim {
  /** Whether it gave a complete answer in time. */
  readonly solved: boolean;
  readonly seconds: number;
  readonly megabytes: number;
  readonly work?: Work;
  /** A crash or a wrong answer. */
  readonly fault?: string;
}

/** `wayout` has default threads, and `one-thread` is the same with one. Any other name is a peer or a variant. */
export type SolverName = string;

export interface Case {
  readonly name: string;
  /** The line of the benchmark page that sums it up with others. By default it has its own. */
  readonly group?: string;
  readonly known?: Claim;
  /** Someone else's figure, which a target holds our answer against. */
  readonly toBeat?: number;
  /** In the survey: whether its cost should be in proportion to its input. If not, it runs under limits. */
  readonly linear?: boolean;
  /** A peer whose path was not given is undefined. */
  readonly solvers: Partial<Record<SolverName, () => Measurement>>;
}

export interface Row extends Omit<Case, "solvers"> {
  readonly runs: Partial<Record<SolverName, Measurement>>;
}

export function runsOf({ runs }: Row): [SolverName, Measurement][] {
  return Object.entries(runs) as [SolverName, Measurement][];
}

export interface Target {
  readonly goal: string;
  readonly measured: string;
  /** Undefined for a figure that is only reported. */
  readonly met?: boolean;
}

export interface Suite {
  readonly name: string;
  readonly title: string;
  /** For the benchmark page: what the cases are, in a sentence or two. */
  readonly about?: string;
  /** The page gives its targets' figures, and no table of times. */
  readonly showsTargets?: boolean;
  readonly timeLimit: number;
  /** A short run is made up to this many times, and the median counts. Default 1. */
  readonly repeats?: number;
  /** The cases of a plain `npm run bench`. */
  readonly sample?: RegExp;
  cases(settings: Settings): Case[];
  /** Leaves out, as undefined, each target that no row bears on. */
  targets(rows: readonly Row[], timeLimit: number): (Target | undefined)[];
  /** How much a row deserves a look, and why. By default: our time, and our work counters. */
  concern?(row: Row, timeLimit: number): { score: number; remark: string };
}
