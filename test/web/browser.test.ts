import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { describe, expect } from "vitest";
import { checkEscape } from "../../src/check/blind.js";
import { parseMaze } from "../../src/formats/parse.js";
import { mazeToText } from "../../src/formats/write.js";
import { generateMaze } from "../../src/generate/families.js";
import { EXAMPLES } from "../../web/model/examples.js";
import { paste } from "../support/visitor.js";
import { HDU_1010, HDU_1813, PHONE, browserTest as test } from "./tab.js";

describe("arriving", () => {
  test("lands on a solved example, under any path of a static host, with its own files only", async ({
    visit,
  }) => {
    const host = createServer(sirv("dist")).listen(0, "127.0.0.1");
    await once(host, "listening");
    const url = `http://127.0.0.1:${host.address().port}/web/`;
    try {
      const { sees, requests } = await visit(url);
      await sees("Proven shortest");
      expect(requests.filter((request) => !request.startsWith(url) || request.includes("highs"))).toEqual([]);
    } finally {
      host.close();
    }
  });

  test("every example gets an answer", async ({ visit }) => {
    const { page, click } = await visit();
    for (const { title } of EXAMPLES) {
      await click(title);
      await page.locator(".answer [aria-busy=false] :is(.moves, .proof-no)").waitFor();
      expect(await page.locator(".aside").textContent()).toContain(title);
    }
  });

  test("an example plays by itself, unless motion is reduced", async ({ visit }) => {
    const still = await visit();
    await (await visit("", { reducedMotion: "no-preference" })).sees(/Move [1-9]/);
    expect(await still.page.getByLabel("Moves made").inputValue()).toBe("0");
  });
});

describe("editing", () => {
  test("the answer follows a stroke of the mouse, and one undo takes it back", async ({ visit }) => {
    const { page, point, rows, answers, click } = await visit(HDU_1813);
    await answers("2 moves");
    await page.mouse.move(...(await point(4, 4, 1, 2)));
    await page.mouse.down();
    await page.mouse.move(...(await point(4, 4, 2, 2)));
    await page.mouse.up();
    await answers("1 move");
    expect(await rows()).toEqual(["##.#", "..##", "###.", "#..#"]);
    await page.keyboard.press("Control+z");
    await answers("2 moves");
    await click("Redo");
    await answers("1 move");
  });

  test("the keyboard paints and resizes", async ({ visit }) => {
    const { page, rows } = await visit(HDU_1010);
    await page.getByRole("application").focus();
    for (const key of ["ArrowDown", "w", "ArrowRight", "s", "ArrowRight", "Space", "ArrowRight", "d"]) {
      await page.keyboard.press(key);
    }
    await page.getByLabel("Rows", { exact: true }).fill("4");
    await page.keyboard.press("Enter");
    expect(await rows()).toEqual(["..#.", "#S.D", "....", "...."]);
  });

  test("a finger paints, on a phone that needs no sideways scrolling", async ({ visit }) => {
    const { page, point, rows } = await visit(HDU_1010, PHONE);
    await page.touchscreen.tap(...(await point(3, 4, 2, 0)));
    expect(await rows()).toEqual(["S.#.", "..#.", "#..D"]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("zooming keeps the middle in place, and paints where it shows", async ({ visit }) => {
    const { page, click, point, rows } = await visit();
    await paste(page, `${".".repeat(61)}\n`.repeat(41));
    await click("Zoom in");
    await click("Zoom in");
    await page.mouse.click(...(await point(1, 1, 0, 0)));
    expect((await rows()).join("").indexOf("#")).toBe(20 * 61 + 30);
  });

  test("thin walls go on the nearest edge", async ({ visit }) => {
    const { page, point, rows, sees } = await visit();
    await paste(page, "+--+--+\n|     |\n+--+--+");
    await sees("Opened a maze of 1 × 2");
    const [x, y] = await point(1, 2, 0, 0);
    await page.mouse.click(x + 40, y);
    await page.keyboard.press("Shift+ArrowUp");
    expect(await rows()).toEqual(["+   +---+", "|   |   |", "+---+---+"]);
  });

  test("an edit cancels a long search", async ({ visit }) => {
    const { page, click, sees, answers } = await visit();
    await click("A large map");
    await sees(/Searching, [1-9]/);
    const ended = Promise.race(page.workers().map((worker) => once(worker, "close")));
    await click("HDU 1813 sample");
    await answers("2 moves");
    await ended;
  });

  test("a stopped search keeps its plan, and can go on", async ({ visit }) => {
    const { click, sees, save } = await visit();
    await click("A large map");
    await sees("This plan works");
    await click("Stop");
    await sees("Not proven");
    const maze = parseMaze(await save("The maze"));
    const plan = await save("The plan");
    expect(checkEscape(maze, plan).valid).toBe(true);
    await click("Search longer");
    await sees(/Searching, [1-9]/);
    expect((await save("The plan")).length).toBeLessThanOrEqual(plan.length);
  });

  test("generates the same maze from the same seed", async ({ visit }) => {
    const { page, click, rows } = await visit();
    const generate = async () => {
      await click("Generate");
      await page.getByLabel("Seed").fill("7");
      await page.keyboard.press("Enter");
      return rows();
    };
    const example = await rows();
    const first = await generate();
    expect(first).not.toEqual(example);
    expect(await generate()).toEqual(first);
  });
});

describe("blind plans", () => {
  test("steps, scrubs and plays while the places thin out", async ({ visit }) => {
    const { page, click, sees, answers } = await visit(HDU_1813);
    await answers("2 moves");
    await sees("3 possible places");
    await click("Step forward");
    await sees("1 possible place");
    await page.getByLabel("Moves made").fill("0");
    await sees("3 possible places");
    await click("Play");
    await sees("Everyone is out");
  });

  test("scores a try with the arrow keys and a swipe against the best", async ({ visit }) => {
    const { page, click, sees, point } = await visit(HDU_1813);
    await click("Try it yourself");
    for (const key of ["ArrowUp", "ArrowUp", "Backspace", "ArrowUp"]) await page.keyboard.press(key);
    await page.mouse.move(...(await point(4, 4, 1, 2)));
    await page.mouse.down();
    await page.mouse.move(...(await point(4, 4, 1, 0)));
    await page.mouse.up();
    await sees("Done in 3 moves, 1 more than the best");
  });

  test("names a start that is cut off, and can leave it out", async ({ visit }) => {
    const { page, click, sees, answers } = await visit();
    await paste(page, "#####\n#.#.D\n#####");
    await answers("No plan exists");
    await sees(/row 1, col 1/);
    await click("Leave out");
    await answers("1 move");
  });
});

describe("timed walks", () => {
  test("shows every length, and the walk and the count of the chosen one", async ({ visit }) => {
    const { page, click, sees, answers } = await visit(HDU_1010);
    await answers("Yes, in 5");
    await sees("3 walks have length 5");
    await sees("Feasible: 5 and 7");
    await page.getByLabel("Strip of lengths").press("ArrowRight");
    await answers("No, not in 6");
    await click("Longer walk");
    await answers("Yes, in 7");
    await page.getByLabel("Moves made").fill("7");
    await sees("At the door");
  });

  test("counts walks that take longer than a first look", async ({ visit }) => {
    const { page, sees } = await visit(HDU_1010);
    await paste(page, `S${".".repeat(10)}\n${`${".".repeat(11)}\n`.repeat(9)}${".".repeat(10)}D`);
    await sees("1,445,778,936,756,068 walks have length 120");
  });

  test("fetches HiGHS for a wide floor, and searches on with it", async ({ visit }) => {
    const { page, sees } = await visit(HDU_1010);
    const maze = generateMaze({ family: "sparse", rows: 96, cols: 96, seed: 1, question: "walk" });
    const fetched = page
      .context()
      .waitForEvent("response", (response) => response.url().endsWith("/highs.wasm"));
    await paste(page, mazeToText(maze));
    expect((await fetched).ok()).toBe(true);
    const seconds = Number(/Searching, (\d+)/.exec(await page.locator(".answer").textContent())?.[1] ?? 0);
    await sees(new RegExp(`Searching, [${Math.min(9, seconds + 2)}-9] s|Proven longest`));
  });

  test("offers to place a missing start", async ({ visit }) => {
    const { page, click, sees } = await visit();
    await page.getByRole("radio", { name: "Timed walk" }).check();
    await sees("A timed walk needs a start");
    await click("Place it for me");
    await sees("Proven longest");
  });
});

describe("keeping and sharing", () => {
  test("a shared link opens the same puzzle for someone else", async ({ visit }) => {
    const { page, click, sees } = await visit("", { permissions: ["clipboard-read", "clipboard-write"] });
    await paste(page, "3 4 7\nS.X.\n..X.\n...D\n0 0 0");
    await click("Share");
    await sees("Link copied");
    const other = await visit(await page.evaluate(() => navigator.clipboard.readText()));
    await other.answers("Yes, in 7");
    expect(await other.rows()).toEqual(["S.#.", "..#.", "...D"]);
  });

  test("no link, good or damaged, loses the visitor's maze", async ({ visit }) => {
    const { page, click, rows, sees } = await visit();
    const arrive = async (fragment) => {
      const url = new URL(fragment, page.url()).href;
      await page.goto("about:blank");
      await page.goto(url);
    };
    await paste(page, "S..\n#.D");
    await page.waitForURL(/maze=/);
    await page.goto(new URL(`#v=1&q=walk&maze=${"A".repeat(70_000)}`, page.url()).href);
    await sees("This link cannot be opened: it is too long");
    expect(await rows()).toEqual(["S..", "#.D"]);

    await arrive(HDU_1813.slice(0, -3));
    await sees("This link cannot be opened: it is damaged");
    expect(await rows()).toEqual(["S..", "#.D"]);

    await arrive(HDU_1813);
    await click("Undo");
    expect(await rows()).toEqual(["S..", "#.D"]);
  });

  test("a bad or oversized file gets a message, as text, and changes nothing", async ({ visit }) => {
    const { page, click, rows, sees } = await visit(HDU_1010);
    const drop = async (text, times) => {
      const dataTransfer = await page.evaluateHandle(
        ([text, times]) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([text.repeat(times)], "maze.txt"));
          return transfer;
        },
        [text, times],
      );
      await page.dispatchEvent("main", "drop", { dataTransfer });
    };
    await drop('[[0, 0], [0, "<b>x</b>"]]', 1);
    await sees(/Maze 1, line 1.*<b>/);
    expect(await page.locator("dialog b").count()).toBe(0);
    await drop(".", 65 * 2 ** 20);
    await sees("the limit is 64 MiB");
    await click("Close");
    expect(await rows()).toEqual(["S.#.", "..#.", "...D"]);
  });

  test("opens a file with the command's options", async ({ visit }) => {
    const { page, click, rows } = await visit();
    await click("Open");
    await page.getByLabel("Or a file").setInputFiles({
      name: "maze.csv",
      mimeType: "text/csv",
      buffer: Buffer.from("\uFEFF0,1,1\r\n0,0,1\r\n"),
    });
    expect(await rows()).toEqual([".##", "..#"]);
    await click("Open");
    await page.getByText("How to read it").click();
    await page.getByLabel("Walls").fill("0");
    await click("Open");
    expect(await rows()).toEqual(["#..", "##."]);
  });

  test("saves the plan, and a picture that a browser can show", async ({ visit }) => {
    const { page, save, answers } = await visit(HDU_1813);
    await answers("2 moves");
    expect(await save("The plan")).toBe("EN\n");
    expect(await page.locator(":focus").textContent()).toBe("Save");
    const picture = await save("The picture");
    await page.goto(`data:image/svg+xml,${encodeURIComponent(picture)}`);
    expect(await page.locator("svg desc").textContent()).toBe("2 moves. Proven shortest.");
  });
});
