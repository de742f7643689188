import { InputError, type TextPlace } from "../maze/errors.js";
import type { Line } from "./text/lines.js";

const QUOTED_LENGTH = 24;

/** A user's text with nothing left in it that a terminal would act on, or that cannot be seen. */
export function printable(text: string): string {
  return text.replace(/[\p{C}\u2028\u2029]/gu, (char) =>
    char === "\t" ? "\\t" : `\\u{${char.codePointAt(0)?.toString(16)}}`,
  );
}

/** A user's text as messages quote it. */
export function quote(text: string): string {
  return `"${printable(text.slice(0, QUOTED_LENGTH))}${text.length > QUOTED_LENGTH ? "…" : ""}"`;
}

/** The whole character at `index`, which may take two code units. */
export function characterAt(text: string, index: number): string {
  return String.fromCodePoint(text.codePointAt(index) ?? 32);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function placeAt(text: string, index: number): Required<TextPlace> {
  let line = 1;
  let lineStart = 0;
  for (let end = text.indexOf("\n"); end >= 0 && end < index; end = text.indexOf("\n", end + 1)) {
    line++;
    lineStart = end + 1;
  }
  return { line, column: index - lineStart + 1 };
}

/** The same fault, with `subject` and its place at the head of the message. */
export function locate(
  subject: string,
  { message, place }: Pick<InputError, "message" | "place">,
): InputError {
  const line = place ? `, line ${place.line}` : "";
  const column = place?.column ? `, column ${place.column}` : "";
  return new InputError(`${subject}${line}${column}: ${message}`, place);
}

/** The value that `read` gives, or the fault that it finds in the input. */
export function attempt<T>(read: () => T): T | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** A fault in a line of the input, at the character with this `index`. */
export function faultAt({ number }: Pick<Line, "number">, message: string, index: number = 0): InputError {
  return new InputError(message, { line: number, column: index + 1 });
}
