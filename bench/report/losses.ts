import type { Measurement, SolverName } from "../suite.js";
import type { OurRow } from "../targets.js";
import { describeRun } from "./tables.js";

const PEERS: readonly SolverName[] = ["synchrowords", "tdzdd", "ggcount", "cp-sat", "c++"];

/** Under this many seconds, a run of wayout is mostly Node starting and warming up. */
const START_UP = 0.15;
const MOST_LISTED = 8;

function beats(theirs: Measurement, ours: Measurement): boolean {
  if (ours.solved || theirs.solved) return theirs.solved && (!ours.solved || theirs.seconds < ours.seconds);
  return (
    (theirs.atLeast ?? 0) > (ours.atLeast ?? 0) || (theirs.atMost ?? Infinity) < (ours.atMost ?? Infinity)
  );
}

/** A list of the cases on which a peer is faster or gets further, the costliest first. */
export function listLosses(rows: readonly OurRow[]): string {
  const items = PEERS.flatMap((peer) => {
    const lost = rows
      .filter(({ ours, runs }) => runs[peer] && beats(runs[peer], ours))
      .sort((a, b) => b.ours.seconds - a.ours.seconds);
    const listed = lost.filter(({ ours }) => ours.seconds >= START_UP).slice(0, MOST_LISTED);
    const rest = lost.slice(listed.length);
    const lines = listed.map(
      ({ name, ours, runs }) => `${name}: ${peer} (${describeRun(runs[peer])}) against ${describeRun(ours)}.`,
    );
    if (rest.length === 0) return lines;
    const most = rest[0].ours.seconds.toFixed(2);
    return [...lines, `${peer} is ahead on ${rest.length} of the cases that take wayout ${most} s or less.`];
  });
  return items.length === 0 ? "" : `Where wayout loses:\n\n${items.map((item) => `- ${item}\n`).join("")}`;
}
