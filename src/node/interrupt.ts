import { runInThisContext } from "node:vm";

/** Runs `action`, and returns false if Ctrl-C ended it. A signal handler would never get a turn. */
export function untilInterrupt(action: () => void): boolean {
  Object.assign(globalThis, { wayoutAction: action });
  try {
    runInThisContext("wayoutAction()", { breakOnSigint: true, displayErrors: false });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") return false;
    throw error;
  }
}
