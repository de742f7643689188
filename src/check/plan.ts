import { characterAt, locate, placeAt, quote } from "../formats/faults.js";
import { InputError } from "../maze/errors.js";

/** The ways to write each move. */
const SPELLINGS: Record<string, string[]> = {
  E: ["east", "right", "e", "r", "→", ">"],
  N: ["north", "up", "n", "u", "↑", "^"],
  S: ["south", "down", "s", "d", "↓", "v"],
  W: ["west", "left", "w", "l", "←", "<"],
};
const LETTER_OF = new Map(
  Object.entries(SPELLINGS).flatMap(([letter, spellings]) => spellings.map((word) => [word, letter])),
);
/** Comments, the numbers of a list, and what people put between moves. */
const FILLER = /\/\/.*|(?<![a-z\d])\d{1,9}[.):]|-+>?|[\s\p{Cf},;."'“”‘’[\]()]+/u;
const WORDS = [...LETTER_OF.keys()].filter((word) => word.length > 1);
const TOKEN = `${FILLER.source}|(${WORDS.join("|")}|[ensw]|[rudl]|[→↑↓←>^v<])`;

function fault(text: string, index: number, message: string): InputError {
  return locate("the plan", { message, place: placeAt(text, index) });
}

function unknownMove(text: string, index: number): InputError {
  const before = /[a-z]*$/i.exec(text.slice(Math.max(0, index - 12), index))?.[0] ?? "";
  const after = /^[a-z]+/i.exec(text.slice(index, index + 12))?.[0];
  const isWord = after !== undefined && before.length + after.length < 12;
  const written = isWord ? before + after : characterAt(text, index);
  const advice = "write E, N, S and W, or east, north, south and west";
  return fault(text, index, `unknown move ${quote(written)}: ${advice}`);
}

/**
 * Reads a plan as people write one, and returns it as a string of `E`, `N`, `S` and `W`, in linear time.
 * It takes compass or screen directions, as words, letters or arrows, in any case and with any separators.
 */
export function parsePlan(text: string): string {
  if (typeof text !== "string") throw new InputError("expected the plan as a string");
  if (!/[^ENSW]/.test(text.trim())) return text.trim();
  const tokens = new RegExp(TOKEN, "iuy");
  const letters: string[] = [];
  let isCompass: boolean | undefined;
  while (tokens.lastIndex < text.length) {
    const index = tokens.lastIndex;
    const match = tokens.exec(text);
    const move = match?.[1]?.toLowerCase();
    if (!match || (move && !LETTER_OF.has(move))) throw unknownMove(text, index);
    if (!move) continue;
    letters.push(LETTER_OF.get(move) as string);
    if (!/^[enswrudl]$/.test(move)) continue;
    // Mixed letters are a misspelt word, or the keys WASD, in which W and D mean something else.
    isCompass ??= "ensw".includes(move);
    if (isCompass !== "ensw".includes(move)) throw unknownMove(text, index);
  }
  return letters.join("");
}
