import type { Measurement, SolverName } from "../suite.js";
import { type OurRow, round } from "../targets.js";

const PEERS: readonly SolverName[] = ["synchrowords", "tdzdd", "ggcount", "cp-sat", "c++"];

/** Under this many seconds, a run of wayout is mostly Node starting and warming up. */
const START_UP = 0.2;
const MOST_NAMED = 8;

/** How a peer's run is better than ours, if it is. */
function lead(theirs: Measurement, ours: Measurement): string | undefined {
  if (ours.solved) {
    const isFaster = theirs.solved && theirs.seconds < ours.seconds;
    return isFaster ? `${round(ours.seconds / theirs.seconds)} times as fast` : undefined;
  }
  if (theirs.solved) return "solved";
  const { atLeast = 0, atMost = Infinity } = theirs;
  if (atLeast > (ours.atLeast ?? 0)) return `at least ${atLeast}`;
  return atMost < (ours.atMost ?? Infinity) ? `at most ${atMost}` : undefined;
}

function lossesTo(peer: SolverName, rows: readonly OurRow[]): string {
  const lost = rows
    .map(({ name, ours, runs }) => ({
      name,
      seconds: ours.seconds,
      how: runs[peer] && lead(runs[peer], ours),
    }))
    .filter(({ how }) => how)
    .sort((a, b) => b.seconds - a.seconds);
  const named = lost.filter(({ seconds }, i) => i === 0 || (seconds >= START_UP && i < MOST_NAMED));
  const rest = lost.slice(named.length);
  const items = named.map(({ name, how }) => `${name} (${how})`);
  if (rest.length > 0)
    items.push(`and ${rest.length} more, which take wayout ${round(rest[0].seconds)} s or less`);
  return items.length === 0 ? "" : `- To ${peer}: ${items.join(", ")}.\n`;
}

/** The cases on which a peer is faster or gets further, the costliest first. */
export function listLosses(rows: readonly OurRow[]): string {
  const items = PEERS.map((peer) => lossesTo(peer, rows)).join("");
  return items && `Where wayout loses:\n\n${items}`;
}
