import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { printable } from "../../formats/faults.js";
import { InputError } from "../../maze/errors.js";

/** How one run of a solution went. */
export interface Execution {
  readonly output: string;
  /** The start of what it wrote to standard error. */
  readonly errors: string;
  /** `flood` is too much output. */
  readonly ending: "normal" | "crash" | "time" | "flood";
  /** For a crash, the exit status or signal. */
  readonly status: number | string | null;
  readonly seconds: number;
}

/** Far more than the right output for any file within the judges' limits. */
export const MAX_OUTPUT_BYTES = 65_536;
const MAX_ERROR_BYTES = 2048;
/** How long to wait for the pipes to close, which a process that left the group could keep open. */
const CLOSE_GRACE_MS = 200;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

const START_FAULTS: Record<string, string> = {
  ENOENT:
    "no such program. It is run without a shell, so give a path or an interpreter, and each argument apart, as in ./solution or python3 solution.py",
  EACCES: "it is not executable. Compile it, or name its interpreter, as in python3 solution.py",
};

/** Runs `command` without a shell. Its process group is gone when this returns, or when a signal ends us. */
export async function runSolution(
  command: readonly string[],
  input: string,
  seconds: number,
): Promise<Execution> {
  let child: ChildProcess | undefined;
  const folder = mkdtempSync(join(tmpdir(), "wayout-"));
  // Windows cannot delete a file that a process holds, and lets go of it a moment after the process ends.
  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  const passOn = (signal: NodeJS.Signals): void => {
    if (child) killGroup(child);
    removeFolder();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, passOn);
  try {
    child = start(command, join(folder, "input"), input);
    return await watch(child, seconds);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new InputError(printable(`cannot run ${command[0]}: ${START_FAULTS[code] ?? message}`));
  } finally {
    for (const signal of SIGNALS) process.off(signal, passOn);
    removeFolder();
  }
}

async function watch(child: ChildProcess, timeLimit: number): Promise<Execution> {
  const startMs = performance.now();
  let ending: Execution["ending"] | undefined;
  let seconds = 0;
  const stop = (cause: Execution["ending"]): void => {
    ending ??= cause;
    killGroup(child);
  };
  const output = collect(child.stdout, MAX_OUTPUT_BYTES, () => stop("flood"));
  const errors = collect(child.stderr, MAX_ERROR_BYTES);
  let timer = setTimeout(stop, Math.min(timeLimit * 1000, LONGEST_TIMER_MS), "time");
  child.on("exit", () => {
    seconds = (performance.now() - startMs) / 1000;
    killGroup(child);
    clearTimeout(timer);
    timer = setTimeout(() => {
      child.stdout?.destroy();
      child.stderr?.destroy();
    }, CLOSE_GRACE_MS);
  });
  const [code, signal] = await once(child, "close").finally(() => clearTimeout(timer));
  ending ??= code === 0 ? "normal" : "crash";
  return { output: output(), errors: errors(), ending, status: signal ?? code, seconds };
}

/** The input is a file, as on a judge. Node's pipes are sockets, on which opening /dev/stdin fails. */
function start([program, ...args]: readonly string[], path: string, input: string): ChildProcess {
  writeFileSync(path, input);
  const descriptor = openSync(path, "r");
  try {
    // A process group of its own lets one signal reach its children too.
    return spawn(program, args, {
      stdio: [descriptor, "pipe", "pipe"],
      detached: process.platform !== "win32",
    });
  } finally {
    closeSync(descriptor);
  }
}

function killGroup(child: ChildProcess): void {
  try {
    if (child.pid) process.kill(-child.pid, "SIGKILL");
  } catch {
    // The group is gone, or this is Windows, which has none.
    child.kill("SIGKILL");
  }
}

/** Keeps the first `limit` bytes of a stream, and returns a way to get them as text. */
function collect(stream: Readable | null, limit: number, onExcess?: () => void): () => string {
  const chunks: Buffer[] = [];
  let length = 0;
  stream?.on("data", (chunk: Buffer) => {
    if (length < limit) chunks.push(chunk);
    length += chunk.length;
    if (length > limit) onExcess?.();
  });
  return () => Buffer.concat(chunks).toString("utf8", 0, limit);
}
