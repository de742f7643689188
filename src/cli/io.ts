import { writeSync } from "node:fs";
import { InputError } from "../maze/errors.js";
import { sleep } from "../node/sleep.js";

/** The exit statuses that users script against. */
export const EXIT = { complete: 0, rejected: 1, badInput: 2, stopped: 3, internalError: 70 } as const;

export const CLEAR_LINE = "\r\x1b[K";

const STDOUT = 1;
const STDERR = 2;

/** Writes at once, since a solver may hold the event loop for a long time afterwards. */
function write(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      // The reader has all that it wants.
      if (code === "EPIPE" || code === "ECONNRESET") process.exit();
      if (code !== "EAGAIN") throw new InputError(`cannot write the output: ${message}`);
      sleep(1);
    }
  }
}

export function print(text: string): void {
  write(STDOUT, text);
}

export function printError(text: string): void {
  write(STDERR, text);
}
