import { DIGIT, DOT, type Legend, OTHER, PUNCTUATION, SPACE } from "./legend.js";
import { type Line, MAX_LINES } from "./lines.js";

/** Lines with no empty line among them. */
export interface Paragraph {
  /** The empty lines above. They may hold spaces, or a spreadsheet's separators. */
  readonly gap: Line[];
  readonly lines: Line[];
  /** Set where it holds more than a maze can. Only its first lines are then kept. */
  isTooLarge?: boolean;
}

/** The rest of a paragraph with this many lines is measured before any more of it is kept. */
const LONG_PARAGRAPH = 2500;
/** The kinds of character that an empty line may hold. */
const BLANK = SPACE | PUNCTUATION;
const LF = 10;
const CR = 13;

/** Also a Markdown fence, and the line that tells Excel the separator. */
const COMMENT = /^[\s"]*(\/\/|\\|```|sep=)/;

/** Steps through a text's lines, and makes no string or object for one until it is asked to. */
class LineCursor {
  readonly #text: string;
  readonly #legend: Legend;
  #start = 0;
  #end = 0;
  #next = 0;
  #number = 0;
  #kinds = 0;

  constructor(text: string, legend: Legend) {
    this.#text = text;
    this.#legend = legend;
  }

  get isEmpty(): boolean {
    return isEmpty(this.#kinds);
  }

  /** Moves to the next line, if there is one. */
  advance(): boolean {
    const text = this.#text;
    let end = this.#next;
    if (end >= text.length) return false;
    let kinds = 0;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code === LF || code === CR) break;
      kinds |= this.#legend.kindAt(text, end);
    }
    this.#start = this.#next;
    this.#end = end;
    this.#next = end + lineEndLength(text, end);
    this.#number++;
    this.#kinds = kinds;
    return true;
  }

  /** The line without any comment at its end, or nothing if it is all comment. */
  line(): Line | undefined {
    const raw = this.#text.slice(this.#start, this.#end);
    const number = this.#number;
    if (!(this.#kinds & OTHER)) return { text: raw, number, kinds: this.#kinds };
    let text = this.#legend.simplify(raw);
    if (COMMENT.test(text)) return undefined;
    if (text.includes(" //")) text = text.slice(0, text.indexOf(" //")).trimEnd();
    return { text, number, kinds: text === raw ? this.#kinds : this.#legend.kindsIn(text) };
  }

  /** Moves to the paragraph's last line if more lines or cells are left in it than a maze can have. */
  skipIfTooLarge(): boolean {
    const back = [this.#next, this.#number];
    let last = this.#next;
    let cells = 0;
    for (; this.advance(); last = this.#next) {
      const kinds = this.#kinds & OTHER && cells <= MAX_LINES ? this.line()?.kinds : this.#kinds;
      if (kinds === undefined) continue;
      if (isEmpty(kinds)) break;
      cells += this.#fewestCells();
    }
    const isTooLarge = cells > MAX_LINES;
    [this.#next, this.#number] = isTooLarge ? [last, this.#number - 1] : back;
    return isTooLarge;
  }

  /** A lower bound on the line's cells, which is exact for rows like `0110` and `0,1,1,0`. */
  #fewestCells(): number {
    const kinds = this.#kinds;
    // A dot among digits may be a decimal point.
    if (kinds & OTHER || (kinds & DIGIT && kinds & DOT)) return 1;
    if (!(kinds & BLANK)) return this.#end - this.#start;
    const text = this.#text;
    const separator = text[this.#start + 1];
    let cells = 0;
    for (let index = this.#start; index < this.#end; index += 2, cells++) {
      if (this.#legend.kindAt(text, index) & BLANK) return 1;
      if (index + 1 < this.#end && text[index + 1] !== separator) return 1;
    }
    return cells;
  }
}

/** A CRLF file that has been converted once more ends its lines with CR CR LF. */
function lineEndLength(text: string, index: number): number {
  if (text.charCodeAt(index) === LF) return 1;
  return text.startsWith("\r\n", index) ? 2 : text.startsWith("\r\r\n", index) ? 3 : 1;
}

function isEmpty(kinds: number): boolean {
  return (kinds & ~BLANK) === 0;
}

/** The text's paragraphs, without comments. The last has no lines, and holds the gap at the end. */
export function* paragraphsOf(text: string, legend: Legend): Generator<Paragraph> {
  const cursor = new LineCursor(text, legend);
  let paragraph: Paragraph = { gap: [], lines: [] };
  while (cursor.advance()) {
    if (cursor.isEmpty && paragraph.lines.length === 0 && paragraph.gap.length > MAX_LINES) continue;
    const line = cursor.line();
    if (!line) continue;
    if (!isEmpty(line.kinds)) {
      if (paragraph.lines.push(line) === LONG_PARAGRAPH) paragraph.isTooLarge = cursor.skipIfTooLarge();
    } else if (paragraph.lines.length > 0) {
      yield paragraph;
      paragraph = { gap: [line], lines: [] };
    } else paragraph.gap.push(line);
  }
  yield paragraph;
  if (paragraph.lines.length > 0) yield { gap: [], lines: [] };
}
