import { parseMaze } from "../../src/formats/parse.js";
import { mazeToText } from "../../src/formats/write.js";
import { QUESTIONS } from "../../src/generate/families.js";
import { InputError } from "../../src/maze/errors.js";
import { Maze } from "../../src/maze/maze.js";
import type { Puzzle } from "./puzzle.js";

/*
 * A link holds its puzzle in the URL's fragment, which never reaches a server:
 *
 *     v=1&q=walk&t=14&maze=eJwL1ovQ49IDEy5…
 *
 * `maze` is maze text, packed by zlib and written in base64url. It comes last, so that zlib's checksum
 * catches a link that was cut short. People keep links: version 1 must stay readable as it is.
 */
const VERSION = "1";

/** zlib packs at most 1,032 to 1, so a link of this length unpacks to less than the readers' limit. */
export const MAX_LINK_LENGTH = 65_536;

const DAMAGED = "it is damaged, or was cut short when it was copied";

export async function encodePuzzle({ grid, question, steps, skipUnreachable }: Puzzle): Promise<string> {
  const fields = new URLSearchParams({ v: VERSION, q: question });
  if (question === "walk" && steps !== undefined) fields.set("t", String(steps));
  if (question !== "walk" && skipUnreachable) fields.set("skip", "1");
  fields.set("maze", await pack(mazeToText(Maze.fromGrid(grid))));
  return fields.toString();
}

/** Throws an `InputError` that says what is wrong with the link. */
export async function decodePuzzle(fragment: string, maxLength: number = MAX_LINK_LENGTH): Promise<Puzzle> {
  if (fragment.length > maxLength) {
    throw new InputError(`it is too long: the limit is ${maxLength.toLocaleString("en")} characters`);
  }
  const { v, q, t, skip, maze } = Object.fromEntries(new URLSearchParams(fragment));
  if (Number(v) > Number(VERSION)) throw new InputError("it was made by a later version of wayout");
  const question = QUESTIONS.find((name) => name === q);
  if (v !== VERSION || !question || !maze || !/^\d{1,9}$/.test(t ?? "0")) throw new InputError(DAMAGED);
  return {
    grid: Maze.gridOf(parseMaze(await unpack(maze))),
    question,
    steps: t === undefined ? undefined : Number(t),
    skipUnreachable: skip === "1",
  };
}

async function pack(text: string): Promise<string> {
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")));
  const binary = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return btoa(binary.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(code: string): Promise<string> {
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (char) => char.charCodeAt(0))]);
    return await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).text();
  } catch {
    throw new InputError(DAMAGED);
  }
}
