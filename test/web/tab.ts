import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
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

/** A test that gets `visit`, which opens the playground as a new visitor. Any error on the page fails it. */
export const browserTest = test
  .extend({
    // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
    visit: async ({}, use) => {
      const pages = [];
      const errors = [];
      await use(async (address = "", options = {}) => {
        const page = await browser.newPage({ reducedMotion: "reduce", ...options });
        const requests = [];
        pages.push(page);
        page.on("pageerror", (error) => errors.push(error.message));
        page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
        page.context().on("request", (request) => requests.push(request.url()));
        await page.goto(new URL(address, playground.url).href);
        await page.getByRole("application").waitFor();
        return tabOf(page, requests);
      });
      for (const page of pages) await page.close();
      expect(errors).toEqual([]);
    },
  })
  .skipIf(!canRun);

function tabOf(page, requests) {
  const click = (name) =>
    page
      .getByRole("button", { name: new RegExp(`^${name}`) })
      .last()
      .click();
  const save = async (name) => {
    await click("Save");
    const [download] = await Promise.all([page.waitForEvent("download"), click(name)]);
    await click("Close");
    return readFileSync(await download.path(), "utf8");
  };
  return {
    page,
    requests,
    click,
    save,
    /** The maze as the visitor would save it. */
    rows: async () => (await save("The maze")).trimEnd().split("\n"),
    sees: (text) => page.getByText(text).and(page.locator(":not(.unseen, .glance *)")).first().waitFor(),
    answers: (headline) =>
      page.locator("[aria-busy=false]").getByRole("heading", { name: headline, exact: true }).waitFor(),
    point: (rows, cols, row, col) => pointOf(page, { rows, cols }, { row, col }),
  };
}
