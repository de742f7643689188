import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { COMMAND } from "../support/command.js";
import { ENDLESS, ENDLESS_TEXT, library, scratch } from "./support.js";

const PATIENCE = { timeout: 60_000, interval: 20 };
const procFile = (child, name) => readFileSync(`/proc/${child.pid}/${name}`, "utf8");
const catchesHangUp = (child) => /^SigCgt:.*[13579bdf]$/m.test(procFile(child, "status"));

/** Waits until the process has used no time for a while. */
async function untilIdle(child) {
  const ticks = () => Number(procFile(child, "stat").split(" ")[13]);
  for (let last = -9; ticks() === 0 || ticks() > last + 1; await setTimeout(300)) last = ticks();
}

describe.runIf(process.platform === "linux")("signals", () => {
  test.each([["SIGTERM"], ["SIGHUP"], ["SIGINT", "SIGINT"]])(
    "%s keeps the best result",
    async (...signals) => {
      const svg = join(scratch, `${signals[0]}.svg`);
      const args = ["escape", "--json", "--progress", "--threads", "1", "--time-limit", "none", "--svg", svg];
      const child = spawn(process.execPath, [COMMAND, ...args]);
      const ending = Promise.all([child.stdout.toArray(), once(child, "close")]);
      let progress = "";
      child.stderr.on("data", (text) => {
        progress += text;
      });
      child.stdin.end(ENDLESS_TEXT);
      await vi.waitUntil(() => progress.includes("feasible") && catchesHangUp(child), PATIENCE);
      for (const signal of signals) {
        child.kill(signal);
        await setTimeout(2);
      }
      const [output, [status]] = await ending;
      const result = JSON.parse(output.join(""));
      expect({ ...result, exit: status }).toMatchObject({
        status: "feasible",
        stoppedBy: "interrupt",
        exit: 3,
      });
      expect(library.checkEscape(ENDLESS, result.moves).valid).toBe(true);
      expect(readFileSync(svg, "utf8")).toMatch(/<\/svg>\s*$/);
    },
  );

  test.each([
    ["it waits for input", ["escape"], undefined],
    ["its output is blocked", ["escape"], "...\n\n".repeat(50_000)],
    ["the output of generate is blocked", ["generate", "escape", "--count", "100000"], ""],
  ])("Ctrl-C ends a command while %s", async (_, args, input) => {
    const child = spawn(process.execPath, [COMMAND, ...args]);
    if (input !== undefined) child.stdin.end(input);
    await untilIdle(child);
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([3, null]);
  });
});
