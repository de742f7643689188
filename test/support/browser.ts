import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
// The shell takes about half the processor time. Benchmarks keep to the browser that people have.
if (process.env.VITEST) NAMES.unshift("chromium-headless-shell");

/** The path in WAYOUT_CHROMIUM, or else of a Chromium on PATH. */
export function findChromium(): string | undefined {
  return process.env.WAYOUT_CHROMIUM || findOnPath(NAMES);
}

export function findFirefox(): string | undefined {
  return process.env.WAYOUT_FIREFOX || findOnPath(["firefox-esr", "firefox"]);
}

function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export async function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("no Chromium on PATH: install one, or set WAYOUT_CHROMIUM to its path");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Starts the built `wayout play` on a free port. Call it from the project's root. */
export async function startPlayground(): Promise<{ url: string; server: ChildProcess }> {
  const server = spawn(process.execPath, [resolve("dist/wayout.js"), "play", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [output] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const url = /http:\S+/.exec(String(output))?.[0];
  if (!url) throw new Error("wayout play did not start: run `npm run build` first");
  return { url, server };
}
