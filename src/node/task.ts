import type { MessagePort } from "node:worker_threads";
import type { Outcome } from "../run/solver.js";
import type { Limits } from "./limits.js";

/** Work for a thread of the pool. `solver` is a name in `solvers.ts`. */
export type Task = {
  readonly solver: string;
  readonly limits: Limits;
  readonly ticket: Ticket;
  readonly port: MessagePort;
} & (
  | { readonly role: "lead"; readonly job: unknown }
  | {
      readonly role: "helper";
      readonly job: unknown;
      readonly known: Outcome;
      /** From 1. It is also its lane, where there are that many. */
      readonly worker: number;
      readonly lanes: number;
      readonly claimed: Int32Array;
      readonly loops: SharedArrayBuffer;
      readonly loopPort: MessagePort;
    }
  | { readonly role: "batch"; readonly jobs: readonly unknown[]; readonly cursors: Int32Array }
);

export type TaskOf<Role> = Extract<Task, { role: Role }>;

export function portsOf(task: Task): MessagePort[] {
  return task.role === "helper" ? [task.port, task.loopPort] : [task.port];
}

/** How a task stands, as flags in shared memory: the threads that ask are too busy to take messages. */
export type Ticket = Int32Array;
export const BEGUN = 1;
export const ENDED = 2;
/** It is no longer wanted, and ends at its next poll. */
export const DISMISSED = 4;

export function newTicket(): Ticket {
  return new Int32Array(new SharedArrayBuffer(4));
}

export function mark(ticket: Ticket, flag: number): void {
  Atomics.or(ticket, 0, flag);
}

export function hasAny(ticket: Ticket, flags: number): boolean {
  return (Atomics.load(ticket, 0) & flags) !== 0;
}
