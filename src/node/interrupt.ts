import { runInThisContext } from "node:vm";
import { sleep } from "./sleep.js";
import { startWorker } from "./start-worker.js";

/** `npx` and `timeout` deliver one signal twice, well within this time. */
const ECHO_MS = 50;

/**
 * Only Ctrl-C can break into a thread that is searching, so another thread turns the other signals into it. Node
 * gives signals to a worker only through this internal call. Without it they end the process, as they usually do.
 */
const RELAY = `
const { startListeningIfSignal } = require("internal/process/signal");
for (const signal of ["SIGTERM", "SIGHUP"]) {
  startListeningIfSignal(signal);
  process.on(signal, () => process.kill(process.pid, "SIGINT"));
}
setInterval(() => {}, 2 ** 30);`;

let isRelaying = false;

/** From now on, SIGTERM and SIGHUP act as Ctrl-C. It takes a thread, so short jobs go without. */
export function relaySignals(): void {
  if (isRelaying || process.platform === "win32") return;
  isRelaying = true;
  startWorker(RELAY, { eval: true, execArgv: ["--expose-internals"] })
    ?.on("error", () => {})
    .unref();
}

/** Runs `action`, and returns false if Ctrl-C ended it. A signal handler would never get a turn. */
export function unlessInterrupted(action: () => void): boolean {
  Object.assign(globalThis, { wayoutAction: action });
  try {
    runInThisContext("wayoutAction()", { breakOnSigint: true, displayErrors: false });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") return false;
    throw error;
  }
}

/**
 * Runs a search until it ends or a signal comes, and returns false in the second case, after `salvage` has run.
 * A signal ends only the innermost of these calls: the first the search, its echo the pause, and a third the rest.
 */
export function untilInterrupt(search: () => void, salvage?: () => void): boolean {
  let isFinished = false;
  unlessInterrupted(() => {
    unlessInterrupted(() => {
      isFinished = unlessInterrupted(search);
      if (!isFinished) sleep(ECHO_MS);
    });
    if (!isFinished) salvage?.();
  });
  return isFinished;
}
