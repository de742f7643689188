import { InputError } from "../maze/errors.js";

const MAX_INPUT_BYTES = 64 * 1_048_576;
const UTF_16_MARKS: Record<number, string> = { 65534: "utf-16le", 65279: "utf-16be" };
const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47];

/** Refuses oversized input. Call it before taking memory for the input. */
export function checkInputSize(bytes: number): void {
  if (bytes > MAX_INPUT_BYTES) throw new InputError("the input is too large: the limit is 64 MiB");
}

/** The WHATWG "decode": UTF-16 after its byte order mark, and otherwise UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(UTF_16_MARKS[(bytes[0] << 8) | bytes[1]] ?? "utf-8").decode(bytes);
}

/** A file's content as text for `readMazes`. A black-and-white PNG becomes rows of `#` and `.`. */
export async function textOfBytes(bytes: Uint8Array): Promise<string> {
  if (!PNG_SIGNATURE.every((byte, index) => bytes[index] === byte)) return decodeText(bytes);
  return (await import("./text/png.js")).textOfPng(bytes);
}
