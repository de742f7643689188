import { firefox } from "playwright-core";
import { expect, test } from "vitest";
import { findFirefox, startPlayground } from "../support/browser.js";
import { pointOf } from "../support/visitor.js";

const executablePath = findFirefox();
const canRun = executablePath !== undefined || process.env.WAYOUT_REQUIRE_BROWSER === "1";

test.skipIf(!canRun)(
  "Firefox solves both questions, paints, and keeps the drawing",
  async ({ onTestFinished }) => {
    const { url, server } = await startPlayground();
    onTestFinished(() => server.kill());
    // This channel drives an unpatched Firefox, over WebDriver BiDi.
    const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const sees = (text) => page.locator(".findings", { hasText: text }).waitFor();

    await page.goto(url);
    await sees("14 moves");
    // These two need the WebAssembly kernels.
    await page.getByRole("button", { name: "A hard 8" }).click();
    await sees(/Proven shortest.*usual contest solution/);
    await page.getByRole("button", { name: "A gap in time" }).click();
    await sees(/walks have length 141/);

    await page.evaluate(() => scrollTo({ top: 0, behavior: "instant" }));
    await page.mouse.click(...(await pointOf(page, { rows: 16, cols: 16 }, { row: 6, col: 14 })));
    await page.reload();
    await sees("Place a door");
    expect(errors).toEqual([]);
  },
);
