import { InputError } from "../maze/errors.js";

const MAX_INPUT_BYTES = 64 * 1_048_576;

/** Refuses oversized input. Call it before taking memory for the input. */
export function checkInputSize(bytes: number): void {
  if (bytes > MAX_INPUT_BYTES) throw new InputError("the input is too large: the limit is 64 MiB");
}

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}
