import type { Board } from "../boards.js";
import { measure, scratchFile } from "../process.js";
import type { Measurement } from "../suite.js";
import { WAYOUT } from "../wayout.js";
import type { Call, CallOptions } from "./call.js";
import type { Goal, Order } from "./shapes.js";

export const MEMORY_LIMIT = 128;
const KILL_AFTER = 20;

export interface Job {
  readonly name: string;
  readonly linear: boolean;
  /** The amounts of the small and the usual input. */
  readonly sizes: readonly [number, number];
  run(order: Omit<Order, "question">): Measurement;
}

export type Kind = Pick<Job, "linear" | "sizes">;
export const SEARCH: Kind = { linear: false, sizes: [64, 10_000] };
export const BY_CELLS: Kind = { linear: true, sizes: [64, 100_000] };
export const BY_MAZES: Kind = { linear: true, sizes: [1, 10_000] };

/** What to do with a maze that is made for `goal`. */
export type Task = [name: string, kind: Kind, goal: Goal, run: (board: Board) => Measurement];

export function command(
  args: readonly string[],
  input?: string | Uint8Array,
  statuses?: number[],
): Measurement {
  return measure({ command: [...WAYOUT, ...args], input, statuses, killAfter: KILL_AFTER });
}

/** The seconds are those of the call alone. */
export function call(name: Call, text: string, plan = "", options: CallOptions = {}): Measurement {
  const files = [scratchFile("maze.txt", text), scratchFile("plan.txt", plan)];
  return measure({
    command: [process.execPath, "bench/out/survey/call.js", name, ...files, JSON.stringify(options)],
    killAfter: KILL_AFTER,
    read: ({ stdout }) => JSON.parse(stdout),
  });
}
