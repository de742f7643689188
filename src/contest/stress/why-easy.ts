import { plural } from "../../formats/faults.js";
import { FAIR_NODES, usualNodes } from "../../generate/fair.js";
import { cheapArguments } from "../cheap-argument.js";
import type { ContestCase } from "../formats.js";

/** The cheapest argument that settles a case on which a solution is slow. */
export function whyEasy(contestCase: ContestCase): string {
  const [argument] = cheapArguments(contestCase).values();
  if (argument) return argument;
  const search =
    contestCase.steps === undefined
      ? "IDA* that drops a plan once the farthest runner's true distance from an exit passes the moves left"
      : "a search that stops at its first walk, and drops one once D is farther than the moves left,";
  const nodes = usualNodes(contestCase, FAIR_NODES);
  return `${search} settles this case ${nodes < Infinity ? `in about ${plural(nodes, "node")}` : "quickly"}`;
}
