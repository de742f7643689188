import { decodeText } from "../formats/bytes.js";
import { locate, placeAt } from "../formats/faults.js";
import { CaseReader } from "../formats/judge.js";
import { blindModel } from "../maze/automaton.js";
import { InputError } from "../maze/errors.js";
import { type ContestCase, type ContestFormat, limitFault, writeInput } from "./formats.js";

const BYTE_NAMES: Record<number, string> = {
  9: "a tab",
  10: "a line end",
  13: "a carriage return (CRLF line ends)",
  32: "a space",
};

function describe(byte: number | undefined): string {
  if (byte === undefined) return "the end of the input";
  if (byte > 32 && byte < 127) return `"${String.fromCharCode(byte)}"`;
  return (
    BYTE_NAMES[byte] ?? `the byte 0x${byte.toString(16)} (the input must be ASCII, with no byte order mark)`
  );
}

/**
 * Returns the number of cases, or throws an `InputError` unless an input keeps to the statement. The cases are
 * read leniently and written again, and must give the same bytes.
 */
export function validateInput(format: ContestFormat, bytes: Uint8Array): number {
  const reader = new CaseReader(format.name, decodeText(bytes));
  const cases: ContestCase[] = [];
  for (const contestCase of reader) {
    const index = cases.push(contestCase) - 1;
    const fault = limitFault(format, contestCase);
    if (fault) reader.failCase(fault);
    const cutOff =
      format.question === "escape" && blindModel({ grid: contestCase.grid, goal: "escape" }).cutOff;
    if (cutOff) reader.failSealed(index, cutOff.cell);
  }
  if (cases.length === 0) throw new InputError("the input holds no case");
  const clean = writeInput(format, cases);
  let at = 0;
  while (at < clean.length && bytes[at] === clean.charCodeAt(at)) at++;
  if (at === clean.length && at === bytes.length) return cases.length;
  const wanted = at < clean.length ? clean.charCodeAt(at) : undefined;
  const missing =
    clean.slice(at) === "0 0 0\n"
      ? 'the closing "0 0 0"'
      : format.counted && at === 0 && "the number of cases";
  const message = `expected ${missing || describe(wanted)}, but found ${describe(bytes[at])}`;
  throw locate("the layout", { message, place: placeAt(clean, at) });
}
