import { execFileSync } from "node:child_process";
import { scratchFile } from "../process.js";

const SOURCES = { hdu1813: "hdu1813-ida.cpp", hdu1010: "hdu1010-dfs.cpp" } as const;
export type ContestFormat = keyof typeof SOURCES;

const built: Partial<Record<ContestFormat, string>> = {};

/** The path of the usual contest solution, which is compiled when first asked for. */
export function baseline(format: ContestFormat): string {
  if (built[format] === undefined) {
    built[format] = scratchFile(format);
    execFileSync("g++", ["-O2", `bench/baselines/${SOURCES[format]}`, "-o", built[format]]);
  }
  return built[format];
}
