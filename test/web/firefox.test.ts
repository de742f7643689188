import { launch } from "puppeteer-core";
import { expect, test } from "vitest";
import { findFirefox, startPlayground } from "../support/browser.js";
import { bePatient } from "./patience.js";

const executablePath = findFirefox();
const canRun = executablePath !== undefined || process.env.WAYOUT_REQUIRE_BROWSER === "1";

// Playwright needs a Firefox of its own making. Puppeteer drives the one that people have.
test.skipIf(!canRun)(
  "Firefox solves both questions, paints, and keeps the drawing",
  async ({ onTestFinished }) => {
    const { url, server } = await startPlayground();
    onTestFinished(() => server.kill());
    const browser = await launch({
      browser: "firefox",
      executablePath,
      timeout: 100_000,
      defaultViewport: { width: 1280, height: 800 },
    });
    onTestFinished(() => browser.close());
    const [page] = await browser.pages();
    page.setDefaultTimeout(100_000);
    await page.evaluateOnNewDocument(bePatient);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const findings = () => page.evaluate(() => document.querySelector(".findings")?.textContent);
    const sees = (text) => expect.poll(findings).toMatch(text);
    const open = (title) =>
      page.$$eval(
        ".gallery button",
        (buttons, title) => buttons.find((button) => button.textContent.includes(title)).click(),
        title,
      );

    await page.goto(url);
    await sees(/Proven shortest14 moves/);
    // This one needs the WebAssembly kernels.
    await open("A gap in time");
    await sees(/walks have length 141/);

    await open("HDU 1813 sample");
    await page.focus("[role=application]");
    for (const key of ["ArrowDown", "ArrowRight", "w", "ArrowRight", "w"]) await page.keyboard.press(key);
    await page.reload();
    await sees(/Proven shortest1 move/);
    expect(errors).toEqual([]);
  },
);
