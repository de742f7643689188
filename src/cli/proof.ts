import { accessSync, appendFileSync, constants } from "node:fs";
import { dirname } from "node:path";
import { type Certificate, certify } from "../blind/certificate/certify.js";
import type { BlindJob, BlindResult } from "../blind/result.js";
import { attempt, printable } from "../formats/faults.js";
import { InputError } from "../maze/errors.js";
import { relaySignals, untilInterrupt } from "../node/interrupt.js";
import { withinAddressSpace } from "../node/limits.js";
import { Arena } from "../run/arena.js";
import { type StopCause, timeLimitOf } from "../run/options.js";
import { type Budget, solve } from "../run/run.js";
import type { Outcome, Solver } from "../run/solver.js";
import { chunksOf } from "./chunks.js";
import { fileFault } from "./input.js";
import type { MazeRank } from "./mazes.js";
import type { Sequel } from "./question.js";
import type { Effort, Limits } from "./solving.js";
import { writeWhole } from "./write-whole.js";

interface ProofJob {
  readonly question: BlindJob;
  /** Too few for a plan. */
  readonly moves: number;
  readonly cnf: string;
  readonly lrat: string;
}

/** A limit that has run out still has to be positive. */
const LEAST_SECONDS = 0.001;

const STOPS: Record<StopCause, string> = {
  time: "it needs a larger --time-limit",
  work: "it needs a larger --work-limit",
  memory: "it needs a larger --memory-limit, or more runners at once than the search can follow",
  methods: "the chosen --methods do not find the shortest length",
  interrupt: "Ctrl-C or another signal stopped it",
};

const proofWriter: Solver<ProofJob, Outcome> = {
  name: "proof",
  methods: {},
  maxLanes: 1,
  initial: () => ({ status: "unwritten" }),
  isFinal: ({ status }) => status === "written",
  merge: (_, news) => news,
  search(job, run) {
    Arena.during(run, (arena) => writeBoth(job, certify(job.question, job.moves, arena), run));
    run.report({ status: "written" });
  },
};

/** The two files of `--proof`. */
export class ProofFiles {
  readonly #paths: { readonly cnf: string; readonly lrat: string };
  readonly #limits: Limits;

  /** Refuses a place that cannot take the files, before any work is done. */
  constructor(prefix: string, limits: Limits) {
    // In `--proof --json`, the next option would be taken for the name.
    if (prefix === "" || prefix.startsWith("-"))
      throw new InputError("--proof needs the start of two file names");
    this.#paths = { cnf: `${prefix}.cnf`, lrat: `${prefix}.lrat` };
    this.#limits = withinAddressSpace(limits);
    try {
      accessSync(dirname(this.#paths.cnf), constants.W_OK);
    } catch (error) {
      throw fileFault("write", this.#paths.cnf, error);
    }
  }

  checkRank({ isAlone }: MazeRank): void {
    if (!isAlone) throw new InputError("--proof takes one maze, or several with --together");
  }

  /** Proves `result` shortest, in the time that its search has left. */
  write(result: BlindResult, question: BlindJob, effort: Effort): Sequel {
    if (result.status === "impossible")
      return noProof("a proof says that a plan is shortest, and there is no plan");
    if (result.status !== "optimal") return noProof(STOPS[result.stoppedBy ?? "time"]);
    const proof = this.#paths;
    const job = { question, moves: result.moves.length - 1, ...proof };
    const { workLimit, memoryLimit } = this.#limits;
    const timeLimit = Math.max(timeLimitOf(this.#limits) - effort.seconds, LEAST_SECONDS);
    let outcome = { status: "unwritten", stoppedBy: "interrupt" } as Outcome | InputError;
    relaySignals();
    untilInterrupt(() => {
      outcome = attempt(() => solve(proofWriter, job, { timeLimit, workLimit, memoryLimit }));
    });
    if (outcome instanceof InputError) return noProof(outcome.message);
    if (outcome.stoppedBy) return noProof(STOPS[outcome.stoppedBy]);
    const line = printable(`${proof.cnf} says that a shorter plan exists, and ${proof.lrat} refutes it.`);
    return { json: { proof }, line };
  }
}

function noProof(reason: string): Sequel {
  return { json: { proof: null }, fault: `no proof was written: ${reason}` };
}

/** Neither file takes its name until both are complete. */
function writeBoth(paths: ProofJob, certificate: Certificate, budget: Budget): void {
  const fill = (path: string, lines: Iterable<string>): void => {
    for (const chunk of chunksOf(lines)) {
      appendFileSync(path, chunk);
      budget.poll();
    }
  };
  writeWhole(paths.cnf, (cnf) => {
    fill(cnf, certificate.cnf);
    writeWhole(paths.lrat, (lrat) => fill(lrat, certificate.lrat));
  });
}
