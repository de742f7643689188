import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import { join } from "node:path";
import { crossCheck } from "./claims.js";
import type { Row, Settings, Suite } from "./suite.js";

const FOLDER = "bench/out";

/** What the runs of one suite have measured, under the same settings. */
export interface Results {
  readonly suite: string;
  readonly seed?: number;
  readonly timeLimit: number;
  /** The machine, and the versions of all that ran. */
  readonly setup: string;
  readonly rows: readonly Row[];
}

export function describeSetup(peerVersions: string | undefined): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  const machine = `${cpus()[0].model}, ${availableParallelism()} cores, ${memory} GiB`;
  const compiler = execFileSync("g++", ["-dumpfullversion"], { encoding: "utf8" }).trim();
  const tools = [`Node ${process.versions.node}`, `g++ ${compiler}`, peerVersions];
  return `${machine}; ${tools.filter(Boolean).join(", ")}`;
}

function read(path: string): Results {
  return JSON.parse(readFileSync(path, "utf8"));
}

/** Adds a row to what earlier runs saved, and returns it as checked against their runs of the same case. */
export function saveRow(suite: Suite, { seed, timeLimit, scale }: Settings, setup: string, row: Row): Row {
  const path = join(FOLDER, `${suite.name}-${seed ?? "stored"}-${timeLimit}s-x${scale}.json`);
  const earlier = existsSync(path) ? read(path) : { rows: [] };
  const rows = new Map(earlier.rows.map((saved) => [saved.name, saved]));
  rows.set(row.name, { ...row, runs: { ...rows.get(row.name)?.runs, ...row.runs } });
  const results: Results = { suite: suite.name, seed, timeLimit, setup, rows: [...rows.values()] };
  writeFileSync(path, JSON.stringify(results, null, 1));
  return crossCheck(rows.get(row.name) ?? row);
}

/** All that is saved of a suite with this seed. */
export function loadResults(suite: Suite, seed: number | undefined): Results[] {
  return readdirSync(FOLDER)
    .filter((file) => file.startsWith(`${suite.name}-${seed ?? "stored"}-`) && file.endsWith(".json"))
    .map((file) => read(join(FOLDER, file)))
    .map((results) => ({ ...results, rows: results.rows.map(crossCheck) }));
}
