import { get } from "node:http";
import { afterAll, expect, test } from "vitest";
import { startPlayground } from "../support/browser.js";
import { wayout } from "../support/command.js";

const playground = await startPlayground();
afterAll(() => playground.server.kill());

/** Sends the path as it is written, which `fetch` would tidy. */
function statusOf(path, headers = {}) {
  const { hostname, port } = new URL(playground.url);
  return new Promise((resolve, reject) => {
    get({ hostname, port, path, headers }, (response) => resolve(response.resume().statusCode)).on(
      "error",
      reject,
    );
  });
}

test("serves the page on loopback", async () => {
  expect(playground.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await (await fetch(playground.url)).text()).toContain("<title>wayout playground</title>");
});

test.each([
  "/wayout.js",
  "/../wayout.js",
  "/%2e%2e/wayout.js",
  "/..%2fwayout.js",
  "/../../package.json",
  "/%",
])("serves nothing for %s", async (path) => {
  expect(await statusOf(path)).toBe(404);
});

test("survives a range that runs backward", async () => {
  expect(await statusOf("/page.js", { range: "bytes=9-3" })).toBe(200);
  expect(await statusOf("/")).toBe(200);
});

test("names a port that is in use", () => {
  const { port } = new URL(playground.url);
  expect(wayout(["play", "--port", port])).toEqual({
    status: 2,
    stdout: "",
    stderr: `wayout: port ${port} is in use: choose another with --port, or any free one with --port 0\n`,
  });
});

test.each(["65536", "-1", "80.5", "http"])("refuses the port %s", (port) => {
  const { status, stderr } = wayout(["play", "--port", port]);
  expect(status).toBe(2);
  expect(stderr).toContain("whole number from 0 to 65535");
});
