import type { Effort } from "../node/batch.js";
import type { StopCause, Stopped } from "../run/options.js";

const STOPS: Record<StopCause, string> = {
  time: "The time limit stopped the search. A larger --time-limit may settle it.",
  work: "The work limit stopped the search. A larger --work-limit may settle it.",
  memory: "The memory limit stopped the search. A larger --memory-limit may settle it.",
  methods: "The chosen --methods cannot settle it. Others may.",
  interrupt: "Ctrl-C or another signal stopped the search.",
};

/** Why an answer is not complete, and what may help. One that was refused has said so in its `reason`. */
export function describeStop({
  stoppedBy,
  outOfMemory,
  reason,
}: Stopped & { reason?: string }): string | undefined {
  if (!stoppedBy || reason) return undefined;
  if (!outOfMemory || stoppedBy === "memory") return STOPS[stoppedBy];
  const methods = new Intl.ListFormat("en-GB").format(outOfMemory);
  return `${STOPS[stoppedBy]}\nBefore that, ${methods} ran out of memory, so it may also need a larger --memory-limit.`;
}

export function describeEffort({ seconds, work }: Effort): string {
  const counters = Object.entries(work).map(([name, count]) => `, ${name} ${count}`);
  return `Work: ${seconds.toFixed(3)} s${counters.join("")}`;
}
