import { rewordOptions } from "../../src/maze/terms.js";

const NUMBER = new Intl.NumberFormat("en");

export function figure(value: number | bigint): string {
  return NUMBER.format(value);
}

/** "1 move", "1,024 moves". */
export function counted(value: number | bigint, noun: string): string {
  return `${figure(value)} ${noun}${Number(value) === 1 ? "" : "s"}`;
}

/** The library's messages are phrases. The page shows them as sentences. */
export function sentence(phrase: string): string {
  return `${phrase.charAt(0).toUpperCase()}${phrase.slice(1)}${/[.?]$/.test(phrase) ? "" : "."}`;
}

/** What the page calls the options that the library's messages name. */
const OPTION_NAMES: Record<string, string> = {
  freeStart: "a free start",
  freeEnd: "a free end",
  loop: "a loop",
  cover: "“Cover all the floor”",
  slide: "“Slide”",
  skipUnreachable: "“Leave out starts that are cut off”",
  starts: "the Start tool",
  doors: "the Door tool",
  format: "“Format”",
  legend: "“Legend”",
  wall: "“Walls”",
  spaces: "“Spaces”",
  emptyLines: "“Empty lines”",
  header: "“Header lines”",
};

export function inPageTerms(message: string): string {
  return rewordOptions(message, (name, value) => {
    const label = OPTION_NAMES[name] ?? name;
    return value === undefined || value === true ? label : `${label} as ${value}`;
  });
}

export function messageOf(error: unknown): string {
  return inPageTerms(error instanceof Error ? error.message : String(error));
}
