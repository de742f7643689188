import { type ChildProcess, spawn } from "node:child_process";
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
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** Runs `command` without a shell. Whatever it started is gone when this returns or a signal ends us. */
export function runSolution(command: readonly string[], input: string, seconds: number): Promise<Execution> {
  return new Promise((resolve, reject) => {
    let child: ChildProcess | undefined;
    const passOn = (signal: NodeJS.Signals): void => {
      if (child) killGroup(child);
      process.kill(process.pid, signal);
    };
    for (const signal of SIGNALS) process.once(signal, passOn);
    const running = start(command, input);
    child = running;
    const startMs = performance.now();
    let ending: Execution["ending"] | undefined;
    let elapsed = 0;
    const stop = (cause: Execution["ending"]): void => {
      ending ??= cause;
      killGroup(running);
    };
    const output = collect(running.stdout, MAX_OUTPUT_BYTES, () => stop("flood"));
    const errors = collect(running.stderr, MAX_ERROR_BYTES);
    let timer = setTimeout(stop, seconds * 1000, "time");

    running.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      const hint = "it is run without a shell, so give a path, as in ./solution, and each argument apart";
      const cause =
        code === "ENOENT"
          ? `no such program (${hint})`
          : code === "EACCES"
            ? "it is not executable"
            : message;
      reject(new InputError(printable(`cannot run ${command[0]}: ${cause}`)));
    });
    running.on("exit", () => {
      elapsed = (performance.now() - startMs) / 1000;
      killGroup(running);
      clearTimeout(timer);
      timer = setTimeout(() => {
        running.stdout?.destroy();
        running.stderr?.destroy();
      }, CLOSE_GRACE_MS);
    });
    running.on("close", (code, signal) => {
      clearTimeout(timer);
      for (const each of SIGNALS) process.off(each, passOn);
      ending ??= code === 0 ? "normal" : "crash";
      resolve({ output: output(), errors: errors(), ending, status: signal ?? code, seconds: elapsed });
    });
  });
}

/** The input is a file, as on a judge. Node's pipes are sockets, on which opening /dev/stdin fails. */
function start([program, ...args]: readonly string[], input: string): ChildProcess {
  const folder = mkdtempSync(join(tmpdir(), "wayout-"));
  const path = join(folder, "input");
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
    rmSync(folder, { recursive: true, force: true });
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
