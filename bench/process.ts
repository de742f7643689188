import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Measurement } from "./suite.js";

const scratch = mkdtempSync(join(tmpdir(), "wayout-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Writes a file that lasts until the benchmark ends, and returns its path. */
export function scratchFile(name: string, text = ""): string {
  const path = join(scratch, name);
  writeFileSync(path, text);
  return path;
}

export interface Output {
  readonly stdout: string;
  readonly stderr: string;
  readonly status: number | null;
}

export interface Launch {
  readonly command: readonly string[];
  readonly input?: string | Uint8Array;
  readonly killAfter: number;
  /** The exit statuses that are no crash. Default 0 alone. */
  readonly statuses?: readonly number[];
  /** Checks the output and says what it claims, or throws. By default any output is a complete answer. */
  readonly read?: (output: Output) => Partial<Measurement>;
}

/** The exit status of `timeout` when its time ran out. */
const KILLED = 137;

/** Times one process. GNU `time` gives its peak memory, and `timeout` ends it. */
export function measure({ command, input, killAfter, statuses = [0], read }: Launch): Measurement {
  const memoryFile = scratchFile("memory");
  const timed = ["timeout", "--foreground", "--signal=KILL", String(killAfter), ...command];
  const began = performance.now();
  const output = spawnSync("time", ["--quiet", "--format=%M", `--output=${memoryFile}`, ...timed], {
    input,
    // Node would read these certificates at each start, which takes longer than many a maze.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    encoding: "utf8",
    maxBuffer: 2 ** 29,
  });
  const seconds = (performance.now() - began) / 1000;
  if (output.signal === "SIGINT") process.exit(130);
  if (output.pid === 0) throw new Error("the benchmark needs GNU time on PATH", { cause: output.error });

  const cost = { seconds, megabytes: Number(readFileSync(memoryFile, "utf8")) / 1024 };
  if (output.status === KILLED && seconds >= killAfter) return { ...cost, solved: false };
  try {
    if (output.status === null || !statuses.includes(output.status)) {
      throw new Error(`exit status ${output.status}: ${output.stderr.trim().slice(0, 200)}`);
    }
    return { ...cost, solved: true, ...read?.(output) };
  } catch (error) {
    return { ...cost, solved: false, fault: (error as Error).message };
  }
}

/** An idle Node: the least that any run of wayout costs. */
export function measureNode(): Measurement {
  return measure({ command: [process.execPath, "-e", "0"], killAfter: 10 });
}

/** What the first group of `pattern` matches in a program's output. */
export function extract(text: string, pattern: RegExp): string {
  const found = text.match(pattern)?.[1];
  if (found === undefined) throw new Error(`no answer in ${JSON.stringify(text.slice(-200))}`);
  return found;
}
