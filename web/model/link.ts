import { zlibSync } from "fflate";
import { InputError } from "../../src/maze/errors.js";
import { type Grid, TILE } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import { gridToText } from "../../src/maze/text.js";
import { download } from "../download.js";
import { hasMark } from "./marks.js";
import { gridOfOwnText } from "./own-text.js";
import { type Puzzle, QUESTION_NAMES, type Question, type Rules, rulesOf, stepsOf } from "./puzzle.js";

/*
 * A link holds its puzzle in the URL's fragment, which never reaches a server:
 *
 *     v=1&q=walk&t=14&maze=eJwL1ovQ49IDEy5…
 *
 * `maze` is maze text, packed by zlib and written in base64url. It comes last, so that zlib's checksum
 * catches a link that was cut short. People keep links: every version must stay readable as it is.
 *
 * Version 2 adds tiles and rules. Only a puzzle that has them says 2, which a page that would ignore them refuses.
 */
const LATEST_VERSION = 2;

const RULE_FIELDS: Record<keyof Rules, string> = {
  skipUnreachable: "skip",
  slide: "slide",
  freeStart: "free-start",
  freeEnd: "free-end",
  loop: "loop",
  cover: "cover",
};

/** zlib packs at most 1,032 to 1, so a link of this length unpacks to less than the readers' limit. */
export const MAX_LINK_LENGTH = 65_536;

const DAMAGED = "it is damaged, or was cut short when it was copied";

/** It does not wait for anything, so it can run while the page closes. */
export function encodePuzzle(puzzle: Puzzle): string {
  const { grid, question, recipe } = puzzle;
  const rules = Object.keys(rulesOf(puzzle)) as (keyof Rules)[];
  const isPlain = rules.every((rule) => rule === "skipUnreachable") && !hasMark(grid, TILE);
  const fields = new URLSearchParams({ v: isPlain ? "1" : "2", q: question });
  if (stepsOf(puzzle) !== undefined) fields.set("t", String(puzzle.steps));
  for (const rule of rules) fields.set(RULE_FIELDS[rule], "1");
  if (recipe) fields.set("from", `${recipe.kind}-${recipe.seed}`);
  fields.set("maze", pack(gridToText(grid)));
  // Markdown leaves a last "_" out of a link.
  return fields.toString().replace(/_$/, "%5F");
}

/** Throws an `InputError` that says what is wrong with the link. */
export async function decodePuzzle(fragment: string, maxLength: number = MAX_LINK_LENGTH): Promise<Puzzle> {
  if (fragment.length > maxLength) {
    throw new InputError(`it is too long: the limit is ${maxLength.toLocaleString("en")} characters`);
  }
  const fields = Object.fromEntries(new URLSearchParams(fragment));
  const { v, q, t, from, maze } = fields;
  if (Number(v) > LATEST_VERSION) throw new InputError("it was made by a later version of wayout");
  if (!/^[12]$/.test(v) || !Object.hasOwn(QUESTION_NAMES, q) || !maze || !/^\d{1,9}$/.test(t ?? "0")) {
    throw new InputError(DAMAGED);
  }
  const rules = Object.entries(RULE_FIELDS).filter(([, field]) => fields[field] === "1");
  const [, kind, seed] = /^([a-z]+)-(\d{1,10})$/.exec(from ?? "") ?? [];
  return {
    grid: await gridOf(await unpack(maze)),
    question: q as Question,
    steps: t === undefined ? undefined : Number(t),
    ...Object.fromEntries(rules.map(([rule]) => [rule, true])),
    recipe: kind ? { kind, seed: Number(seed) } : undefined,
  };
}

/** The fragment of a text that is nothing but a link to a puzzle, on any host. */
export function fragmentIn(text: string): string | undefined {
  return /^\s*<?(?:[a-z]+:\/\/[^\s#]*)?#(v=\d+&[^\s>]*)>?\s*$/i.exec(text)?.[1];
}

/** The part of a fragment that two questions about one maze share. */
export function mazePartOf(fragment: string): string {
  return fragment.slice(fragment.indexOf("maze="));
}

/** A program that makes links may write its mazes in any format. */
async function gridOf(text: string): Promise<Grid> {
  return (
    gridOfOwnText(text) ?? Maze.gridOf((await download(import("../../src/formats/parse.js"))).parseMaze(text))
  );
}

function pack(text: string): string {
  const packed = zlibSync(new TextEncoder().encode(text));
  const binary = Array.from(packed, (byte) => String.fromCharCode(byte));
  return btoa(binary.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The browser unpacks, since fflate does not test the checksum. */
async function unpack(code: string): Promise<string> {
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (char) => char.charCodeAt(0))]);
    return await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).text();
  } catch {
    throw new InputError(DAMAGED);
  }
}
