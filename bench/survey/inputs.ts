import { mazeToText } from "../../src/formats/write.js";
import { generateMaze } from "../../src/generate/families.js";
import type { Board } from "../boards.js";
import { digest } from "../claims.js";
import { outputOf } from "../wayout.js";
import type { Goal, Order, Shape } from "./shapes.js";

export function boardOf(shape: Shape, order: Order): Board {
  const text = mazeToText(shape.make(order));
  return { name: shape.name, facts: {}, text: () => text };
}

/** `amount` mazes of 6 × 6 cells in one file. */
export function manyMazes({ amount, seed, question }: Order): string {
  const shape = { family: "scatter", rows: 6, cols: 6, question } as const;
  const nth = (i: number): string => mazeToText(generateMaze({ ...shape, seed: (seed + i) % 2 ** 32 }));
  return Array.from({ length: amount }, (_, i) => nth(i)).join("\n");
}

export function contestFile(format: string, cases: number, seed: number): string {
  return outputOf(["generate", format, `--count=${cases}`, `--seed=${seed}`]);
}

const plans = new Map<string, string>();

function findPlan(goal: Goal, text: string, timeLimit: number): string | null {
  const args = [goal, "--json", "--time-limit", String(timeLimit), ...(goal === "walk" ? ["--longest"] : [])];
  return JSON.parse(outputOf(args, text)).moves;
}

/** An answer to check and to draw. It is empty if the command finds none in a few seconds. */
export function planFor(goal: Goal, { text }: Board): string {
  const key = digest(goal + text());
  const plan = plans.get(key) ?? findPlan(goal, text(), 0.3) ?? findPlan(goal, text(), 3) ?? "";
  plans.set(key, plan);
  return plan;
}
