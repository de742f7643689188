import type { StopCause } from "../run/options.js";

const STOPS: Record<StopCause, string> = {
  time: "the time limit",
  work: "the work limit",
  memory: "the memory limit",
  methods: "the end of the chosen --methods",
  interrupt: "Ctrl-C or another signal",
};

/** A limit ended the search for a case's answer. A judge's output has no place for a guess. */
export class Unanswered extends Error {
  constructor(index: number, cause: StopCause) {
    super(`case ${index + 1}: ${STOPS[cause]} came before the answer was proven`);
  }
}
