import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { FORMATS } from "../../src/contest/formats.js";

export const solutionFor = (name) => resolve(`test/contest/solutions/${FORMATS[name].question}.cjs`);

/** A slow machine, so that running out of time costs the tests little. */
const NODES_PER_SECOND = 1_500_000;

/** Runs a solution inside this process, which spares hundreds of process starts. Its nodes are its clock. */
export function inProcess(name, bug) {
  const main = new Function("require", "process", readFileSync(solutionFor(name), "utf8"));
  return async (input, seconds = Infinity) => {
    const execution = { output: "", errors: "", ending: "normal", status: 0, seconds: 0 };
    const write = (text) => {
      execution.output += text;
    };
    const emit = () => {
      execution.seconds += 1 / NODES_PER_SECOND;
      if (execution.seconds > seconds) throw execution;
    };
    try {
      main(() => ({ readFileSync: () => input }), { argv: ["", "", name, bug], stdout: { write }, emit });
    } catch (error) {
      execution.ending = error === execution ? "time" : "crash";
    }
    return execution;
  };
}
