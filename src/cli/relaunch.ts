import { once } from "node:events";
import { constants } from "node:os";
import { addressSpaceLeft } from "../node/machine.js";

/** V8 reserves 10 GB of addresses for each WebAssembly memory, unless it is told to check bounds itself. */
const FLAG = "--disable-wasm-trap-handler";
const AMPLE_ADDRESS_SPACE = 2 ** 39;

export function needsRelaunch(): boolean {
  return addressSpaceLeft() < AMPLE_ADDRESS_SPACE && !process.execArgv.includes(FLAG);
}

/** Runs the command again with the flag, which Node takes only at its start. Gives its exit status, if it ran. */
export async function relaunch(): Promise<number | undefined> {
  try {
    const args = [FLAG, ...process.execArgv, ...process.argv.slice(1)];
    const child = process.getBuiltinModule("node:child_process").spawn(process.execPath, args, {
      stdio: "inherit",
      // glibc would reserve 64 MB for each thread.
      env: { MALLOC_ARENA_MAX: "1", ...process.env },
    });
    await once(child, "spawn");
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill("SIGINT"));
    const [status, signal] = await once(child, "exit");
    return status ?? 128 + constants.signals[signal as NodeJS.Signals];
  } catch {
    return undefined;
  }
}
