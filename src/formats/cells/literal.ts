import {
  findNodeAtLocation,
  type JSONPath,
  type Node,
  parseTree,
  printParseErrorCode,
  visit,
} from "jsonc-parser";
import { InputError, type TextPlace } from "../../maze/errors.js";
import { MAX_CELLS } from "../../maze/grid.js";
import { faultAt } from "../faults.js";
import { type Line, LOOKED_AT } from "../text/lines.js";
import { tooManyCells } from "./table.js";

/** What a program writes before an array: `const maze =`, `int m[4][5] = `, `= new int[][]` or `np.array(`. */
const DECLARATION =
  /^\s*(?:[a-z_$][^"'=]*=\s*(?:new [\w<>]+(?:\[[\d,]*\])*|(?:\[\d*\])+\w+)?\s*)?(?:[\w.]+[(!]\s*)*/i;
const OPENING =
  /^(?:[[{(]\s*(?:$|["'[{(]|vec!|\/[/*])|[[{]\s*(?:-?\d[\d.]*[\s,]+[-\d"'A-Z]|true|false|\w+\s*:|\w\s*,))/i;
/** A whole maze as one JSON string. */
const ONE_STRING = /^"[^"]*\\n[^"]/;
const ENDING = /^[\s,;)]*(?:dtype[^)]*\)|as const)?[\s;]*(?:(?:\/\/|#).*)?$/;
const CLOSERS: Record<string, string> = { "[": "]", "{": "}", "(": ")", '"': '"' };

const STRING_OR_COMMENT =
  /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|(?:#|\/\/).*|\/\*.*?(?:\*\/|$)/gm;
/** All that other languages write unlike JSON: names, `1.`, brackets, a last comma, and no comma at all. */
const FOREIGN =
  /(?<![\w.])[a-z_$][\w$]*!?|(?<=\d)\.(?!\d)|[(){}]|,(?=\s*[\])}])|(?<=[\w."'\]})])\s(?=\s*[-\w"'[{(])/;
const TOKEN = new RegExp(`${STRING_OR_COMMENT.source}|${FOREIGN.source}`, "gim");
const HAS_KEYS = /\{\s*(?:"[^"\n]*"|'[^'\n]*'|\w+)\s*:/;
const MAX_DEPTH = 64;

/** Where the array or object starts, on a line that opens one. Otherwise -1. */
export function literalStart({ text }: Line): number {
  if (!/[[{(]|\\n/.test(text)) return -1;
  if (ONE_STRING.test(text)) return 0;
  const head = text.slice(0, LOOKED_AT);
  const start = DECLARATION.exec(head)?.[0].length ?? 0;
  return OPENING.test(head.slice(start)) ? start : -1;
}

/** How many brackets are open after a line, where `depth` were before it. Infinity if too many ever are. */
export function depthAfter({ text }: Line, depth: number): number {
  const code = text.replace(STRING_OR_COMMENT, "");
  for (let index = 0; index < code.length; index++) {
    const char = code[index];
    if (char === "]" || char === "}" || char === ")") depth--;
    else if ((char === "[" || char === "{" || char === "(") && ++depth > MAX_DEPTH) return Infinity;
  }
  return depth;
}

/** Whether a line is an array of single cells, such as `[0, 1, 0],`, and so one row of a maze. */
export function isBracketedRow({ text }: Line): boolean {
  return /^\s*[[{(][^[{(:]*$/.test(text) && /[\]})],?\s*$/.test(text) && !/[[{(,]\s*["'][^"']{2}/.test(text);
}

function occurrences(text: string, char: string): number {
  let count = 0;
  for (let index = text.indexOf(char); index >= 0; index = text.indexOf(char, index + 1)) count++;
  return count;
}

/** An array or object as JSON, JavaScript, Python, numpy or C write it, which can say where its parts stand. */
export class Literal {
  readonly value: unknown;
  readonly #lines: readonly Line[];
  /** The value as JSON, in a list of its own. Characters keep their places, but for the quotes in `#quoted`. */
  #json: string;
  /** Where a name has been put in quotes. */
  readonly #quoted: number[] = [];
  readonly #isWrapped: boolean;
  #tree: Node | undefined;
  /** The line in which the last place lay, and its offset. Places are mostly asked for in order. */
  #row = 0;
  #rowOffset = 0;

  constructor(lines: readonly Line[]) {
    this.#lines = lines;
    const text = lines.map((line) => line.text).join("\n");
    if (lines.reduce((depth, line) => depthAfter(line, depth), 0) === Infinity) {
      throw faultAt(lines[0], "these brackets are nested too deeply for a maze");
    }
    const start = Math.max(0, literalStart(lines[0]));
    const end = text.lastIndexOf(CLOSERS[text[start]]) + 1;
    const isEnded = end > start && ENDING.test(text.slice(end, end + LOOKED_AT));
    this.#json = `[${" ".repeat(start)}${text.slice(start, isEnded ? end : undefined)}\n]`;
    const values = this.#parse() ?? this.#parse(true) ?? this.#failSyntax();
    this.#isWrapped = values.length === 1;
    this.value = this.#isWrapped ? values[0] : values;
  }

  /** The place of the value at `path`, or of the character `offset` further on. */
  placeOf(path: JSONPath, offset = 0): TextPlace {
    this.#tree ??= parseTree(this.#json) as Node;
    const find = (steps: JSONPath): Node =>
      findNodeAtLocation(this.#tree as Node, this.#isWrapped ? [0, ...steps] : steps) ??
      find(steps.slice(0, -1));
    return this.#placeAt(find(path).offset + offset);
  }

  #parse(translate = false): unknown[] | undefined {
    if (translate) this.#translate();
    if (occurrences(this.#json, ",") >= MAX_CELLS) throw tooManyCells();
    try {
      return JSON.parse(this.#json);
    } catch {
      return undefined;
    }
  }

  #translate(): void {
    const source = this.#json;
    const bracesAreArrays = !HAS_KEYS.test(source);
    const hasCommas = source.replace(STRING_OR_COMMENT, "").includes(",");
    const blank = (text: string): string => " ".repeat(text.length);
    // Comments go first, so that a last comma is seen to be the last.
    const code = source.replace(STRING_OR_COMMENT, (token) => (/^["']/.test(token) ? token : blank(token)));
    this.#json = code.replace(TOKEN, (token: string, index: number) => {
      const [first] = token;
      if (first === '"') return token;
      if (first === "'")
        return `"${token.slice(1, -1).replace(/\\'|"/g, (quote) => (quote === '"' ? "'" : "' "))}"`;
      if (first === "," || first === "." || token.endsWith("!")) return blank(token);
      if (/\s/.test(first)) return !hasCommas || /[\]})]/.test(code[index - 1]) ? "," : token;
      if ("()".includes(first) || (bracesAreArrays && "{}".includes(first)))
        return "({".includes(first) ? "[" : "]";
      if (/^(true|false|null|[{}])$/i.test(token)) return token.toLowerCase();
      this.#quoted.push(index + 2 * this.#quoted.length);
      return `"${token}"`;
    });
  }

  #failSyntax(): never {
    const fail = (cause: string, offset: number): never => {
      throw new InputError(`this is not valid JSON, nor a plain array: ${cause}`, this.#placeAt(offset));
    };
    visit(this.#json, {
      onError: (code, offset) =>
        fail(
          printParseErrorCode(code)
            .replace(/\B[A-Z]/g, " $&")
            .toLowerCase(),
          offset,
        ),
    });
    return fail("invalid character", 0);
  }

  #placeAt(offset: number): TextPlace {
    const lines = this.#lines;
    const index = offset - 1 - 2 * (this.#quoted.findLastIndex((at) => at < offset) + 1);
    while (this.#row > 0 && index < this.#rowOffset) this.#rowOffset -= lines[--this.#row].text.length + 1;
    while (this.#row < lines.length - 1 && index > this.#rowOffset + lines[this.#row].text.length) {
      this.#rowOffset += lines[this.#row++].text.length + 1;
    }
    const { text, number } = lines[this.#row];
    return { line: number, column: 1 + Math.max(0, Math.min(text.length, index - this.#rowOffset)) };
  }
}
