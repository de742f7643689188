import { describe, expect } from "vitest";
import { paste } from "../support/visitor.js";
import { HDU_1010, HDU_1813, PHONE, browserTest as test } from "./tab.js";

/** What version 0.1 stored. Never change it. */
const DRAFT = ["wayout-draft", "v=1&q=walk&t=7&maze=eJwL1lPW49KDEHouXAAUhwJs"];

describe("keeping", () => {
  test("the drawing that 0.1 stored opens, and two tabs each keep their own from it", async ({ visit }) => {
    const prepare = (context) =>
      context.pages()[0].evaluate(([key, value]) => localStorage.setItem(key, value), DRAFT);
    const one = await visit("", { prepare });
    const two = await one.anotherTab();
    await one.answers("Yes, in 7");
    await two.drag(3, 4, [2, 0]);
    await two.shows("S.#.", "..#.", "#..D");
    await one.reload();
    await one.shows("S.#.", "..#.", "...D");
    await one.drag(3, 4, [0, 3]);
    await one.shows("S.##", "..#.", "...D");
    await two.reload();
    await two.shows("S.#.", "..#.", "#..D");
    await expect.poll(() => one.page.getByRole("button", { name: /^Drawn/ }).count()).toBe(2);
  });

  test("a drawing outlives a reload at once, an example, and Clear", async ({ visit }) => {
    const { page, drag, press, click, shows, reload } = await visit(HDU_1010);
    await drag(3, 4, [2, 0]);
    await page.getByRole("application").focus();
    await press("ArrowRight", "w", "ArrowUp", "w");
    await reload();
    await shows("S.#.", ".##.", "##.D");

    await drag(3, 4, [0, 3]);
    await click("HDU 1813 sample");
    await drag(4, 4, [1, 1]);
    await press("Control+z");
    await click("Clear");
    await reload();
    await page.getByRole("button", { name: /^Drawn.*3.×.4/ }).click();
    await shows("S.##", ".##.", "##.D");
  });

  test("a shared link opens for someone else, also when pasted, and Back returns", async ({ visit }) => {
    const { page, click, sees, open } = await visit("", {
      prepare: (context) => context.grantPermissions(["clipboard-read", "clipboard-write"]),
    });
    await open("3 4 7\nS.X.\n..X.\n...D\n0 0 0");
    await click("Share");
    await sees("Link copied");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const other = await visit();
    await paste(other.page, link);
    await other.answers("Yes, in 7");
    await other.page.goBack();
    await other.sees("Each move shifts every dot");
  });

  test("no link, good or damaged, loses the visitor's maze", async ({ visit }) => {
    const { page, click, shows, sees, anotherTab, open } = await visit();
    await open("S..\n#.D");
    await shows("S..", "#.D");
    await page.goto(new URL(`#v=1&q=walk&maze=${"A".repeat(70_000)}`, page.url()).href);
    await sees("This link cannot be opened: it is too long");
    await page.getByLabel("Maze of 2 rows").waitFor();

    const damaged = await anotherTab(HDU_1813.slice(0, -3));
    await damaged.sees("This link cannot be opened: it is damaged");
    await damaged.page.getByLabel("Maze of 2 rows").waitFor();

    await page.goto("about:blank");
    await page.goto(new URL(HDU_1813, damaged.page.url()).href);
    await click("Undo");
    await shows("S..", "#.D");
  });
});

describe("opening", () => {
  /** Sends an event that holds a file of `text`, repeated, and perhaps plain text beside it. */
  const send = (page, type, { text, times = 1, name = "maze.txt", beside }) =>
    page.evaluate(
      ([type, text, times, name, beside]) => {
        const data = new DataTransfer();
        data.items.add(new File([text.repeat(times)], name));
        if (beside) data.setData("text", beside);
        const init = { bubbles: true, clipboardData: data, dataTransfer: data };
        document.body.dispatchEvent(
          type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init),
        );
      },
      [type, text, times, name, beside],
    );

  test("cells from a spreadsheet open as their text, and a copied file as its content", async ({ visit }) => {
    const { page, shows } = await visit();
    await send(page, "paste", { text: "\x89PNG\0", name: "image.png", beside: "S\t#\r\n.\tD\r\n" });
    await shows("S#", ".D");
    await send(page, "paste", { text: "S.D", beside: "maze.txt" });
    await shows("S.D");
  });

  test("a bad or oversized file gets a message in view, as text, and changes nothing", async ({ visit }) => {
    const { page, click, shows, sees } = await visit(HDU_1010, PHONE);
    await send(page, "drop", { text: '[[0, 0], [0, "<b>x</b>"]]' });
    await sees(/<b>/);
    expect(await page.locator("dialog b").count()).toBe(0);
    const { y, height } = await page.locator("dialog .fault").boundingBox();
    expect(y > 0 && y + height < PHONE.viewport.height).toBe(true);
    await send(page, "drop", { text: ".", times: 65 * 2 ** 20 });
    await sees("the limit is 64 MiB");
    await click("Close");
    await shows("S.#.", "..#.", "...D");
  });

  test("unknown symbols get a legend, and several mazes a chooser that keeps the options", async ({
    visit,
  }) => {
    const { page, click, shows } = await visit();
    await paste(page, "%%%%%\n%PoQ%\n%%%%%");
    for (const [symbol, role] of Object.entries({ "%": "wall", P: "start", o: "floor", Q: "door" })) {
      await page.getByLabel(`Meaning of ${symbol}`, { exact: true }).selectOption(role);
    }
    await click("Open");
    await shows("#####", "#S.D#", "#####");

    await click("Open");
    await page.getByText("How to read it").click();
    await page.getByLabel("Walls").fill("0");
    await page.getByLabel("Or a file").setInputFiles({
      name: "maze.csv",
      mimeType: "text/csv",
      buffer: Buffer.from("\uFEFF0,1,1\r\n0,0,1\r\n\r\n1,0\r\n1,1\r\n"),
    });
    await shows("#..", "##.");
    await click("Next maze");
    await shows(".#", "..");
  });
});

describe("on a phone", () => {
  /** Moves one finger in steps, as the browser's own input would. */
  async function swipe(page, [x, y], [dx, dy], rests = false) {
    const input = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
    // The page's timer for a rest is waited for, or else held back, so that a busy machine cannot change the gesture.
    await page.evaluate((longestTimer) => void Object.assign(window, { longestTimer }), rests ? 500 : 300);
    const start = touch("touchStart", { x, y });
    if (rests) await start.then(() => page.evaluate(() => new Promise((done) => setTimeout(done, 400))));
    await Promise.all(
      [1, 2, 3, 4].map((step) => touch("touchMove", { x: x + (dx * step) / 4, y: y + (dy * step) / 4 })),
    );
    await touch("touchEnd");
  }

  test("a finger paints by a tap, sideways or after a rest, and otherwise scrolls", async ({ visit }) => {
    const { page, point, shows, answers } = await visit(HDU_1010, PHONE);
    const scrolled = () => page.evaluate(() => scrollY);
    await page.touchscreen.tap(...(await point(3, 4, 0, 3)));
    await swipe(page, await point(3, 4, 2, 0), [80, 0]);
    await swipe(page, await point(3, 4, 0, 2), [0, 80], true);
    await shows("S..#", "....", "##.D");
    expect(await scrolled()).toBe(0);

    await swipe(page, await point(3, 4, 1, 1), [0, -300]);
    await expect.poll(scrolled).toBeGreaterThan(0);
    await page.locator(".strip").scrollIntoViewIfNeeded();
    const [{ x, y }, before] = [await page.locator(".strip").boundingBox(), await scrolled()];
    await swipe(page, [x + 10, y + 20], [0, 120]);
    await expect.poll(scrolled).not.toBe(before);
    await shows("S..#", "....", "##.D");
    await answers("Yes, in 5");
  });

  test("Play follows a typed T, and all fits in 320 px, with large text too", async ({ visit }) => {
    const { page, sees, click } = await visit(HDU_1010, { ...PHONE, viewport: { width: 320, height: 640 } });
    await page.getByLabel("Length T").fill("7");
    await page.getByRole("button", { name: "Play" }).tap();
    await sees(/Move [1-7] of 7/);
    const { width, height } = await page.getByRole("button", { name: "Undo" }).boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    await click("More rules");
    for (const fontSize of ["100%", "200%"]) {
      const pageWidth = await page.evaluate((fontSize) => {
        Object.assign(document.documentElement.style, { fontSize });
        return document.documentElement.scrollWidth;
      }, fontSize);
      expect(pageWidth).toBe(320);
    }
  });
});
