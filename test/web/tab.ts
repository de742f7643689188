import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { mazeToText } from "../../src/formats/write.js";
import { Maze } from "../../src/maze/maze.js";
import { decodePuzzle } from "../../web/model/link.js";
import { findChromium, launchChromium, startPlayground } from "../support/browser.js";
import { pointOf } from "../support/visitor.js";

const canRun = findChromium() !== undefined || process.env.WAYOUT_REQUIRE_BROWSER === "1";
if (!canRun) {
  process.stderr.write(
    "Skipped the browser tests: found no Chromium on PATH, and WAYOUT_CHROMIUM is not set.\n",
  );
}
const browser = canRun ? await launchChromium() : undefined;
const playground = canRun ? await startPlayground() : undefined;
afterAll(async () => {
  playground?.server.kill();
  await browser?.close();
});

export const HDU_1813 = "#v=1&q=escape&maze=eJxTVtZT5tLT01PmUlbW0-NSBrEAHP4CsQ";
export const HDU_1010 = "#v=1&q=walk&t=5&maze=eJwL1lPW49KDEHouXAAUhwJs";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/**
 * A test that gets `visit`, which opens the playground as a new visitor, after `prepare` has had the browser's
 * context. Any error on the page fails it, but for a download that the test has reset.
 */
export const browserTest = test
  .extend({
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    visit: async ({}, use) => {
      const contexts = [];
      const errors = [];
      const openTab = async (context, address) => {
        const page = await context.newPage();
        page.on("pageerror", (error) => errors.push(error.message));
        page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
        await page.goto(new URL(address, playground.url).href);
        await page.getByRole("application").waitFor();
        return { ...tabOf(page), anotherTab: (other = "") => openTab(context, other) };
      };
      await use(async (address = "", { prepare, ...options } = {}) => {
        const context = await browser.newContext({ reducedMotion: "reduce", ...options });
        const requests = [];
        contexts.push(context);
        context.on("request", (request) => requests.push(request.url()));
        await prepare?.(context);
        return { ...(await openTab(context, address)), requests };
      });
      for (const context of contexts) await context.close();
      expect(errors.filter((error) => !error.includes("ERR_CONNECTION_RESET"))).toEqual([]);
    },
  })
  .skipIf(!canRun);

function tabOf(page) {
  const click = (name) =>
    page
      .getByRole("button", { name: new RegExp(`^${name}\\b`) })
      .last()
      .click();
  const save = async (name) => {
    await click("Save");
    const [download] = await Promise.all([page.waitForEvent("download"), click(name)]);
    await click("Close");
    return readFileSync(await download.path(), "utf8");
  };
  // A page that is hidden stores its maze at once, which is far quicker to read than a download.
  const rows = async () => {
    const fragment = await page.evaluate(() => {
      document.dispatchEvent(new Event("visibilitychange"));
      return location.hash.slice(1) || history.state;
    });
    const { grid } = await decodePuzzle(fragment);
    return mazeToText(Maze.fromGrid(grid)).trimEnd().split("\n");
  };
  return {
    page,
    click,
    save,
    /** Waits until the page holds this maze. */
    shows: (...expected) => expect.poll(rows, { timeout: 30_000 }).toEqual(expected),
    rows,
    reload: async () => {
      await page.reload();
      await page.getByRole("application").waitFor();
    },
    sees: (text) => page.getByText(text).and(page.locator(":not(.unseen, .glance *)")).first().waitFor(),
    answers: (headline) =>
      page.locator("[aria-busy=false]").getByRole("heading", { name: headline, exact: true }).waitFor(),
    press: async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Presses the mouse on the first `[row, col]` of a maze of this size, and drags it through the rest. */
    drag: async (rows, cols, ...cells) => {
      for (const [index, [row, col]] of cells.entries()) {
        await page.mouse.move(...(await pointOf(page, { rows, cols }, { row, col })));
        if (index === 0) await page.mouse.down();
      }
      await page.mouse.up();
    },
    point: (rows, cols, row, col) => pointOf(page, { rows, cols }, { row, col }),
  };
}
