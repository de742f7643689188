import { InputError } from "../maze/errors.js";
import { tooManyCells } from "./fields.js";
import { join, takeFloorAbove, takeFloorBelow } from "./gaps.js";
import { depthChange, opensJson } from "./json.js";
import type { Legend } from "./legend.js";
import { append, type Line } from "./lines.js";
import { movingAiHeaderLength } from "./movingai.js";
import type { ReadOptions } from "./options.js";
import { type Paragraph, paragraphsOf } from "./paragraphs.js";
import { type Section, sectionOf } from "./section.js";

/** Whether `line` is no part of the JSON value above it, in which `depth` brackets are open. */
function startsNextValue(value: readonly Line[], depth: number, line: Line): boolean {
  if (depth <= 0) return /^\s*[[{]/.test(value[0].text) || opensJson(line);
  // Among values of one line each, one that was cut short must not swallow the rest.
  return value.length === 1 && /^[[{]/.test(line.text) && !/[,:[{]$/.test(value[0].text.trimEnd());
}

/** A section for each JSON value that starts in `first`. It takes more paragraphs while brackets are open. */
function* jsonSections(first: Section, paragraphs: Iterator<Paragraph>): Generator<Section> {
  let value: Line[] = [];
  let depth = 0;
  for (let lines = first.lines; ; ) {
    for (const line of lines) {
      if (value.length > 0 && startsNextValue(value, depth, line)) {
        yield { ...first, lines: value };
        value = [];
        depth = 0;
      }
      append(value, [line]);
      depth += depthChange(line);
    }
    const next = depth > 0 ? paragraphs.next() : undefined;
    if (!next || next.done) break;
    if (next.value.isTooLarge) return yield { ...first, lines: value, fault: tooManyCells() };
    // A string of spaces looks like an empty line.
    lines = next.value.gap.filter(({ text }) => text.trim()).concat(next.value.lines);
  }
  yield { ...first, lines: value };
}

/** Titles with no maze below them. Reading them as rows names what is wrong with them. */
function leftOver(lines: Line[], { header }: ReadOptions): Section {
  if (movingAiHeaderLength(lines) > 0)
    return { format: "movingai", header: lines, lines: [], floor: "drawn" };
  const fault = header ? new InputError(`--header ${header} leaves no rows`) : undefined;
  return { format: "text", header: [], lines, floor: "unseen", fault };
}

/** Cuts a text into one section for each maze. It holds one back, since the next paragraph may continue it. */
export function* sectionsOf(text: string, legend: Legend, options: ReadOptions): Generator<Section> {
  const paragraphs = paragraphsOf(text, legend);
  let held: Section | undefined;
  let titles: Line[] = [];
  for (const paragraph of paragraphs) {
    const gap = held && titles.length === 0 ? takeFloorBelow(held, paragraph.gap) : paragraph.gap;
    if (paragraph.lines.length === 0) continue;
    const section = sectionOf(titles, paragraph, legend, options);
    if (!section) {
      append(titles, paragraph.lines);
      continue;
    }
    titles = [];
    if (held && join(held, gap, section, legend, options)) continue;
    if (held) yield held;
    if (section.lines[0] === paragraph.lines[0]) takeFloorAbove(section, gap);
    if (section.format === "json") yield* jsonSections(section, paragraphs);
    held = section.format === "json" ? undefined : section;
  }
  if (held) yield held;
  if (titles.length > 0) yield leftOver(titles, options);
}
