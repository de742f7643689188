import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { describe, expect } from "vitest";
import { checkEscape } from "../../src/check/blind.js";
import { parseMaze } from "../../src/formats/parse.js";
import { mazeToText } from "../../src/formats/write.js";
import { generateMaze } from "../../src/generate/families.js";
import { EXAMPLES } from "../../web/model/examples.js";
import { HDU_1010, HDU_1813, browserTest as test } from "./tab.js";

describe("arriving", () => {
  test("lands on a solved example that plays, under any path of a static host, with its own files only", async ({
    visit,
  }) => {
    const host = createServer(sirv("dist")).listen(0, "127.0.0.1");
    await once(host, "listening");
    const url = `http://127.0.0.1:${host.address().port}/web/`;
    try {
      const requests = [];
      // The example rewinds when it has played, so the page itself keeps watch.
      const watch = () =>
        new MutationObserver(() => {
          window.hasPlayed ||= /Move [1-9]/.test(document.querySelector(".readout")?.textContent);
        }).observe(document, { subtree: true, characterData: true });
      const prepare = (context) =>
        context.on("request", (request) => requests.push(request.url())).addInitScript(watch);
      const { page, sees } = await visit(url, { prepare, reducedMotion: "no-preference" });
      await sees("Proven shortest");
      await page.waitForFunction(() => window.hasPlayed);
      expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
      expect(requests.filter((request) => !request.startsWith(url) || /solvers/.test(request))).toEqual([]);
    } finally {
      host.close();
    }
  });

  test("every example gets an answer, and the focus follows it", async ({ visit }) => {
    const { page, sees } = await visit();
    for (const { title, story } of EXAMPLES) {
      await page.locator(".gallery button", { hasText: title }).press("Enter");
      await sees(story);
      await page.locator(".answer [aria-busy=false] :is(.moves, .proof-yes, .proof-no)").first().waitFor();
    }
    expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Maze");
  });
});

describe("editing", () => {
  test("the answer follows a stroke of the mouse, and undo brings back no old playback", async ({
    visit,
  }) => {
    const { page, drag, shows, sees, answers, click } = await visit(HDU_1813);
    await answers("2 moves");
    await sees("every open cell on the edge is an exit");
    await click("Step forward");
    await drag(4, 4, [1, 2], [2, 2]);
    await answers("1 move");
    await shows("##.#", "..##", "###.", "#..#");
    await page.keyboard.press("Control+z");
    await sees("Move 0 of 2");
    await click("Redo");
    await answers("1 move");
  });

  test("the keyboard paints, and the size fields lose nothing and follow the maze", async ({ visit }) => {
    const { page, press, shows } = await visit(HDU_1010);
    await page.getByRole("application").focus();
    await press("ArrowDown", "w", "ArrowRight", "s", "ArrowRight", "Space", "ArrowRight", "d");
    const rows = page.getByLabel("Rows", { exact: true });
    await rows.focus();
    await press("ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp", "ArrowUp");
    await shows("..#.", "#S.D", "....", "....");
    await press("Control+a", "1", "Enter", "Control+z", "Tab");
    await shows("..#.", "#S.D", "....", "....");
    await rows.fill("4");
    await page.evaluate(() => (location.hash = "v=1&q=walk&maze=eJwL1tNz4QIAA3gA_g"));
    await expect.poll(() => rows.inputValue()).toBe("1");
  });

  test("zooming keeps the middle in place, and thin walls go on the nearest edge", async ({ visit }) => {
    const { page, click, point, rows, shows, open } = await visit();
    await open(`${".".repeat(61)}\n`.repeat(41));
    await click("Zoom in");
    await click("Zoom in");
    await page.mouse.click(...(await point(1, 1, 0, 0)));
    expect((await rows()).join("").indexOf("#")).toBe(20 * 61 + 30);

    expect(await open("+--+--+\n|     |\n+--+--+")).toContain("Opened a maze of 1 × 2");
    const [x, y] = await point(1, 2, 0, 0);
    await page.mouse.click(x + 40, y);
    await page.keyboard.press("Shift+ArrowUp");
    await shows("+   +---+", "|   |   |", "+---+---+");
  });

  test("generates the same maze from the same seed, which stays in sight", async ({ visit }) => {
    const { page, click, shows, sees, reload } = await visit();
    await click("Generate");
    await page.getByLabel("Seed").fill("7");
    await page.keyboard.press("Enter");
    const maze = generateMaze({ family: "scatter", rows: 7, cols: 9, seed: 7, question: "escape" });
    await shows(...mazeToText(maze).trimEnd().split("\n"));
    await reload();
    await sees("Generated from seed 7");
  });
});

describe("blind plans", () => {
  test("steps, scrubs and plays, and saves the plan and a picture", async ({ visit }) => {
    const { page, click, sees, answers, save } = await visit(HDU_1813);
    await answers("2 moves");
    await click("Step forward");
    await sees("1 possible place");
    await page.getByLabel("Moves made").fill("0");
    await sees("3 possible places");
    await click("Play");
    await sees("Everyone is out");

    expect(await save("The plan")).toBe("EN\n");
    expect(await page.locator(":focus").textContent()).toBe("Save");
    await page.goto(`data:image/svg+xml,${encodeURIComponent(await save("The picture"))}`);
    expect(await page.locator("svg desc").textContent()).toBe("2 moves. Proven shortest.");
  });

  test("scores a try with the arrow keys and a swipe, in which undo takes back a move", async ({ visit }) => {
    const { click, sees, press, drag, answers } = await visit(HDU_1813);
    await answers("2 moves");
    await click("Try it yourself");
    await press("ArrowUp", "ArrowUp", "Backspace", "ArrowUp", "ArrowDown", "Control+z");
    await drag(4, 4, [1, 2], [1, 0]);
    await sees("Done in 3 moves, 1 more than the best");
  });

  test("counts the starts that are left out, and words a gathering on doors", async ({ visit }) => {
    const { page, click, sees, answers, open } = await visit();
    await open("#####\n#.#.D\n#####");
    await answers("No plan exists");
    await page.getByRole("button", { name: "Leave out" }).press("Enter");
    await sees("1 start is cut off, and left out");
    expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Answer");

    await open(".D\n.D");
    await page.getByRole("radio", { name: "Gather" }).check();
    await answers("1 move");
    await click("Step forward");
    await sees("Everyone is on a door");
  });

  test("a long search keeps its plan through a stop and another question, and an edit ends it", async ({
    visit,
  }) => {
    const { page, click, sees, save, answers } = await visit();
    const headline = async () => Number.parseInt(await page.locator(".answer h2").textContent(), 10);
    await click("A large map");
    await sees("This plan works");
    await page.getByRole("button", { name: "Stop" }).dblclick();
    await sees("Not proven");
    const length = await headline();
    await click("Show all");
    const plan = (await page.getByLabel("All moves").inputValue()).replaceAll(" ", "");
    expect([plan.length, checkEscape(parseMaze(await save("The maze")), plan).valid]).toEqual([length, true]);

    await click("Step forward");
    await click("Search longer");
    await sees("You are watching an earlier answer");
    expect(await headline()).toBe(length);
    const ended = Promise.race(page.workers().map((worker) => once(worker, "close")));
    await page.getByRole("radio", { name: "Timed walk" }).check();
    await answers("Place a start and a door");
    await ended;
    await page.getByRole("radio", { name: "Blind escape" }).check();
    await expect.poll(headline).toBeLessThan(length);
  });

  test("tiles and sliding change the answer", async ({ visit }) => {
    const { page, click, drag, answers, sees, press, open } = await visit();
    await open("S...\nS..D");
    await answers("4 moves");
    await click("More rules");
    await page.getByLabel("Slide").check();
    await answers("2 moves");
    await page.getByRole("radio", { name: "Hole" }).check();
    await drag(2, 4, [0, 3]);
    await click("Try it yourself");
    await press("ArrowRight");
    await sees("A runner fell into a hole");
  });
});

describe("timed walks", () => {
  test("shows every length, and the walk and the count of the chosen one", async ({ visit }) => {
    const { page, click, sees, answers, open } = await visit(HDU_1010);
    await answers("Yes, in 5");
    await sees("3 walks have length 5");
    await sees("Feasible: 5 and 7");
    await page.getByLabel("Strip of lengths").press("ArrowRight");
    await answers("No, not in 6");
    await click("Longer walk");
    await answers("Yes, in 7");
    await page.getByLabel("Moves made").fill("7");
    await sees("At the door");

    await open(`S${".".repeat(10)}\n${`${".".repeat(11)}\n`.repeat(9)}${".".repeat(10)}D`);
    await sees("1,445,778,936,756,068 walks have length 120");
  });

  test("obeys the ends and covering, and mends a maze that does not fit", async ({ visit }) => {
    const { page, click, sees, answers, open } = await visit();
    await open("legend: ice=~\n....\n.~..\n....\n....");
    await page.getByRole("radio", { name: "Timed walk" }).check();
    await click("Place them for me");
    await sees("takes no ice");
    await click("Remove those tiles");
    await answers("14 moves");
    await click("More rules");
    await page.getByLabel("Cover all the floor").check();
    await answers("It cannot be covered");
    // OEIS A145157 and A003763.
    await page.getByLabel("Ends").selectOption("From the start to anywhere");
    await sees("52 walks do it");
    await page.getByLabel("Ends").selectOption("In a closed loop");
    await sees("6 loops do it");
  });

  test("a try says whether it can still be won, from the start or round a loop", async ({ visit }) => {
    const { page, click, sees, press, drag } = await visit(HDU_1010);
    await click("Try it yourself");
    await press("ArrowRight", "ArrowDown", "ArrowLeft");
    await sees("It can no longer be won");
    await press("Backspace", "h");
    await sees("Hint: go south");
    await drag(3, 4, [1, 1], [2, 1], [2, 3]);
    await sees("You made it in 5 moves");

    await click("More rules");
    await page.getByLabel("Ends").selectOption("In a closed loop");
    await click("Longest");
    await click("Try it yourself");
    await drag(3, 4, [1, 0], [2, 0]);
    await sees("It can still be won");
    await drag(3, 4, [2, 1], [0, 1], [0, 0], [1, 0]);
    await sees("You made it in 6 moves");
  });

  test("generates levels with one solution, which hints alone can win", async ({ visit }) => {
    const { page, click, sees, press } = await visit(HDU_1813);
    await click("Generate");
    await page.getByLabel("Kind").selectOption("level");
    await page.getByLabel("Seed").fill("1");
    await page.keyboard.press("Enter");
    await click("Next level");
    await sees("Just one walk does it");
    const KEYS = { east: "ArrowRight", north: "ArrowUp", south: "ArrowDown", west: "ArrowLeft" };
    const score = page.locator(".score");
    while (!(await score.textContent()).includes("You made it")) {
      await press("h");
      const hint = await score.filter({ hasText: "Hint: go" }).textContent();
      await press(KEYS[/go (\w+)/.exec(hint)[1]]);
    }
  });

  test("says nothing false while the solver's file is late or fails, and tries again", async ({ visit }) => {
    let fail = () => {};
    const failure = new Promise((resolve) => {
      fail = resolve;
    });
    const prepare = (context) =>
      context.route(/solvers-/, (route) => failure.then(() => route.abort("connectionreset")));
    const { page, sees, click } = await visit(HDU_1010, { prepare });
    await sees("No walk of exactly 5 moves is known or ruled out");
    await sees("No length is decided yet");
    fail();
    await page.getByRole("button", { name: "Try again" }).waitFor();
    const findings = await page.locator(".findings").textContent();
    expect(findings).toContain("The solver could not be loaded");
    expect(findings).not.toMatch(/No walk has|No length has|Proven|\.js/);
    await page.context().unroute(/solvers-/);
    await click("Try again");
    await sees("3 walks have length 5");
  });
});
