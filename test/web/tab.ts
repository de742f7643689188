import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { mazeToText } from "../../src/formats/write.js";
import { Maze } from "../../src/maze/maze.js";
import { decodePuzzle } from "../../web/model/link.js";
import { findChromium, launchChromium, startPlayground } from "../support/browser.js";
import { paste, pointOf } from "../support/visitor.js";
import { bePatient } from "./patience.js";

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

const OPTIONS = { reducedMotion: "reduce", viewport: { width: 1100, height: 700 } };

async function newWindow(options) {
  const context = await browser.newContext({ ...OPTIONS, ...options });
  context.setDefaultTimeout(100_000);
  await context.addInitScript(bePatient);
  return context.newPage();
}

/** A new window costs more than most tests, so each test's first plain visit wipes this one and takes it. */
const usual = browser && (await newWindow());

async function wipe(page) {
  await page.context().unrouteAll();
  for (const other of page.context().pages()) if (other !== page) await other.close();
  await page.goto(new URL("logo.svg", playground.url).href);
  await page.evaluate(() => [localStorage, sessionStorage].map((storage) => storage.clear()));
  return page;
}

/**
 * A test that gets `visit`, which opens the playground as a new visitor, after `prepare` has had the browser's
 * context. Any error on the page fails it, but for a download that the test has reset, and the
 * icon that a wipe asks for.
 */
export const browserTest = test
  .extend({
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    visit: async ({}, use) => {
      const pages = [];
      const errors = [];
      const arrive = async (page, address) => {
        pages.push(page);
        page.on("pageerror", (error) => errors.push(error.message));
        page.on("console", (message) => {
          if (message.type() === "error") errors.push(`${message.text()} at ${message.location().url}`);
        });
        await page.goto(new URL(address, playground.url).href);
        await page.locator("[role=application]").waitFor();
        const anotherTab = async (other = "") => arrive(await page.context().newPage(), other);
        return { ...tabOf(page), anotherTab };
      };
      await use(async (address = "", { prepare, ...options } = {}) => {
        const isPlain = Object.keys(options).length === 0 && !pages.includes(usual);
        const page = await (isPlain ? wipe(usual) : newWindow(options));
        await prepare?.(page.context());
        return arrive(page, address);
      });
      await usual.removeAllListeners();
      for (const page of pages) if (page.context() !== usual.context()) await page.context().close();
      expect(errors.filter((error) => !/ERR_CONNECTION_RESET|favicon/.test(error))).toEqual([]);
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
    /** Pastes a maze, waits for the readers to load and open it, and returns the notice. */
    open: async (text) => {
      await paste(page, text);
      const notice = await page.locator(".toast", { hasText: "Opened" }).textContent();
      await page.locator(".toast button").dispatchEvent("click");
      return notice;
    },
    /** Waits until the page holds this maze. */
    shows: (...expected) => expect.poll(rows).toEqual(expected),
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
