import { existsSync, openSync } from "node:fs";
import { expect, test } from "vitest";
import { wayout } from "../support/command.js";

test.runIf(existsSync("/dev/full"))("a full disk gets one line and no stack trace", () => {
  const { status, stderr } = wayout(["escape"], "...\n", {
    stdio: ["pipe", openSync("/dev/full", "w"), "pipe"],
  });
  expect(stderr).toMatch(/^wayout: cannot write the output: .*no space left.*\n$/);
  expect(status).toBe(2);
});
