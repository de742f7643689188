import { parseArgs } from "node:util";
import type { Page } from "playwright-core";
import { FAMILIES, type GenerateOptions, generateMaze, QUESTIONS } from "../src/generate/families.js";
import { findWalk, walkLengths } from "../src/library/sync.js";
import { MOVE_LETTERS } from "../src/maze/grid.js";
import { Maze } from "../src/maze/maze.js";
import { randomBelow, seededRandom } from "../src/run/random.js";
import { launchChromium, startPlayground } from "../test/support/browser.js";
import { pointOf } from "../test/support/visitor.js";
import { ARROW_KEYS } from "../web/hooks/keys.js";
import { encodePuzzle } from "../web/model/link.js";

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: String(Date.now() % 1_000_000) } },
  allowPositionals: true,
});
const seed = Number(values.seed);
const EDITS_PER_MAZE = 4;
const MOVES_PER_TRY = 10;
/** A search that has proved nothing by then is counted as taking this long. */
const PATIENCE_MS = 1000;

function report(name: string, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const figures = [0.5, 0.95, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0));
  console.log(`| ${name} | ${times.length} | ${figures.join(" | ")} |`);
}

async function open(page: Page, options: Omit<GenerateOptions, "seed">): Promise<Maze> {
  const maze = generateMaze({ ...options, seed });
  const link = encodePuzzle({ grid: Maze.gridOf(maze), question: options.question });
  await page.goto(new URL(`#${link}`, page.url()).href);
  await page.getByLabel(`Maze of ${maze.rows} rows`).waitFor();
  await page.waitForTimeout(100);
  await page.locator(".answer [aria-busy=false]").waitFor();
  return maze;
}

/** Runs in the page. Milliseconds from the next press to the frames that show an answer, and a proof. */
function watchEdit(patience: number): { times: Promise<[number, number]> } {
  const pressed = new Promise<Event>((resolve) => addEventListener("pointerdown", resolve, { once: true }));
  const timeUntil = async (selector: string): Promise<number> => {
    const { timeStamp } = await pressed;
    do await new Promise(requestAnimationFrame);
    while (
      !document.querySelector(`.answer [aria-busy=false] ${selector}`) &&
      performance.now() < timeStamp + patience
    );
    return performance.now() - timeStamp;
  };
  return {
    times: Promise.all([
      timeUntil(":is(.moves, .proof-yes, .proof-no)"),
      timeUntil(":is(.proof-yes, .proof-no)"),
    ]),
  };
}

/** Runs in the page. The milliseconds between frames. */
async function watchFrames(duration: number): Promise<number[]> {
  const gaps: number[] = [];
  await new Promise(requestAnimationFrame);
  for (let before = performance.now(), end = before + duration; before < end; ) {
    await new Promise(requestAnimationFrame);
    gaps.push(performance.now() - before);
    before += gaps[gaps.length - 1];
  }
  return gaps;
}

async function timeEdits(page: Page): Promise<void> {
  const random = seededRandom(seed);
  for (const question of QUESTIONS) {
    const times: [number, number][] = [];
    for (const family of FAMILIES) {
      const maze = await open(page, { family, rows: 10, cols: 10, question });
      for (let edit = 0; edit < EDITS_PER_MAZE; edit += 2) {
        const point = await pointOf(page, maze, {
          row: 2 + randomBelow(random, 6),
          col: 2 + randomBelow(random, 6),
        });
        // The second click takes the first back, so that at least half of the mazes have an answer.
        for (const _ of ["paint", "unpaint"]) {
          const watch = await page.evaluateHandle(watchEdit, PATIENCE_MS);
          await page.mouse.click(...point);
          times.push(await watch.evaluate((watching) => watching.times));
          await page.waitForTimeout(100);
        }
      }
    }
    report(
      `10 × 10 ${question}: edit to answer`,
      times.map(([answer]) => answer),
    );
    report(
      `10 × 10 ${question}: edit to proof`,
      times.map(([, proof]) => proof),
    );
  }
}

async function timePlaying(page: Page, name: string): Promise<void> {
  await page.locator(".answer [aria-busy=false] .moves").waitFor();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  report(name, await page.evaluate(watchFrames, 2000));
}

async function timeSolving(page: Page): Promise<void> {
  await open(page, { family: "scatter", rows: 64, cols: 64, question: "escape" });
  report("64 × 64 escape: frames while it solves", await page.evaluate(watchFrames, 2000));
  await timePlaying(page, "64 × 64 escape: frames while it solves and plays");
}

async function timeDrawing(page: Page): Promise<void> {
  for (const question of ["walk", "escape"] as const) {
    const maze = await open(page, { family: "sparse", rows: 256, cols: 256, question });
    await timePlaying(page, `256 × 256 ${question}: frames while it solves and plays`);
    await page.mouse.move(...(await pointOf(page, maze, { row: 20, col: 20 })));
    await page.mouse.down();
    const end = await pointOf(page, maze, { row: 200, col: 150 });
    const [gaps] = await Promise.all([
      page.evaluate(watchFrames, 1000),
      page.mouse.move(...end, { steps: 60 }),
    ]);
    await page.mouse.up();
    report(`256 × 256 ${question}: frames while painting`, gaps);
  }
}

/** Runs in the page. Milliseconds from the next key to the frame that says whether the walk can still be won. */
function watchMove(): { time: Promise<number> } {
  const pressed = new Promise<Event>((resolve) => addEventListener("keydown", resolve, { once: true }));
  const time = pressed.then(async ({ timeStamp }) => {
    do await new Promise(requestAnimationFrame);
    while (!/be won/.test(document.querySelector(".score [aria-busy=false]")?.textContent ?? ""));
    return performance.now() - timeStamp;
  });
  return { time };
}

async function timeTries(page: Page): Promise<void> {
  for (const size of [10, 24]) {
    const times: number[] = [];
    for (const family of ["scatter", "dense", "rooms"] as const) {
      const maze = await open(page, { family, rows: size, cols: size, question: "walk" });
      await page.locator(".answer .proof-yes").waitFor();
      await page.getByRole("button", { name: "Try it yourself" }).click();
      // A short way to the door soon leaves the longest walk, so that each move needs a search.
      const shortest = findWalk(maze, walkLengths(maze).lengths[0]).moves ?? "";
      for (const letter of shortest.slice(0, -1).slice(0, MOVES_PER_TRY)) {
        const watch = await page.evaluateHandle(watchMove);
        await page.keyboard.press(ARROW_KEYS[MOVE_LETTERS.indexOf(letter)]);
        times.push(await watch.evaluate(({ time }) => time));
      }
    }
    report(`${size} × ${size} walk by hand: move to "can it be won"`, times);
  }
}

const PARTS = { edit: timeEdits, hand: timeTries, solve: timeSolving, draw: timeDrawing };
const browser = await launchChromium();
const { url, server } = await startPlayground();
try {
  console.log(`Chromium ${browser.version()}, without a GPU, seed ${seed}. Times are in milliseconds.\n`);
  console.log(
    "| measure | samples | median | 95th percentile | worst |\n| --- | ---: | ---: | ---: | ---: |",
  );
  for (const [name, measure] of Object.entries(PARTS)) {
    if (positionals.length > 0 && !positionals.includes(name)) continue;
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(url);
    await measure(page);
    await page.close();
  }
} finally {
  server.kill();
  await browser.close();
}
