import { readFileSync } from "node:fs";
import { join } from "node:path";
import { mazeToText } from "../src/formats/write.js";
import { type Family, type GenerateOptions, generateMaze } from "../src/generate/families.js";
import { digest } from "./claims.js";
import type { Settings } from "./suite.js";

export const BOARDS = "bench/boards";

/** A line of a table, by column. It lacks the values that are not known. */
export type Facts = Readonly<Partial<Record<string, string>>>;

export interface Board {
  /** `family-size-variant`, for our own mazes. */
  readonly name: string;
  readonly facts: Facts;
  text(): string;
}

/** The lines of a tab-separated table, by their first column. */
export function readTable(path: string): Map<string, Facts> {
  const [header, ...lines] = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  const factsOf = (values: string[]): Facts =>
    Object.fromEntries(values.flatMap((value, i) => (value === "-" ? [] : [[header[i], value]])));
  return new Map(lines.map((values) => [values[0], factsOf(values)]));
}

export function numberIn(facts: Facts, column: string): number | undefined {
  return facts[column] === undefined ? undefined : Number(facts[column]);
}

export function sizeOf({ name }: { name: string }): number {
  return Number(name.split("-")[1]);
}

/** Each name has a seed of its own, so that a filter changes no maze. */
export function seedFor(name: string, seed = 0): number {
  return Number.parseInt(digest(`${name} ${seed}`).slice(0, 8), 16);
}

/** A maze made to the description in its name, such as `rooms-014-x3` or `dense-032-corners`. */
export function freshBoard(name: string, seed: number | undefined): Board {
  const [family, size, variant] = name.split("-");
  const marks: Pick<GenerateOptions, "question" | "exits" | "placement"> =
    variant === "corners" || variant === "anywhere"
      ? { question: "walk", placement: variant }
      : { question: "escape", exits: Number(variant.slice(1)) };
  const shape = { family: family as Family, rows: Number(size), cols: Number(size) };
  const text = (): string => mazeToText(generateMaze({ ...shape, ...marks, seed: seedFor(name, seed) }));
  return { name, facts: {}, text };
}

/** The stored mazes that `wanted` accepts or, given a seed, fresh ones like them. */
export function ownBoards(
  kind: "escape" | "walk",
  { seed }: Settings,
  wanted: (board: Board) => boolean = () => true,
): Board[] {
  const table = readTable(join(BOARDS, `${kind}.tsv`));
  const stored = readFileSync(join(BOARDS, `${kind}.txt`), "utf8")
    .split("\n\n")
    .map((text): Board => {
      const name = text.slice("// ".length, text.indexOf("\n"));
      return { name, facts: table.get(name) ?? {}, text: () => text };
    })
    .filter(wanted);
  return seed === undefined ? stored : stored.map(({ name }) => freshBoard(name, seed));
}

/** A maze in the folder of other people's mazes. */
export function publicBoard(folder: string, path: string, facts: Facts = {}): Board {
  return { name: path.replace(/\.\w+$/, ""), facts, text: () => readFileSync(join(folder, path), "utf8") };
}
