import { writeSync } from "node:fs";
import { InputError } from "../maze/errors.js";
import { unlessInterrupted } from "../node/interrupt.js";
import { sleep } from "../node/sleep.js";

/** The exit statuses that users script against. */
export const EXIT = { complete: 0, rejected: 1, badInput: 2, stopped: 3, internalError: 70 } as const;

export const CLEAR_LINE = "\r\x1b[K";

/** Any pipe takes this much without waiting for its reader. */
const PIPE_BYTES = 4096;

const OUTPUTS = {
  stdout: { descriptor: 1, written: 0 },
  stderr: { descriptor: 2, written: 0 },
};

/** Ends a command that has not said all that it had to, and so cannot claim success. */
function exitUnfinished(): never {
  process.exit(process.exitCode || EXIT.stopped);
}

/** Waits for another program in such a way that Ctrl-C ends the command. */
export function awaitOrExit(wait: () => void): void {
  if (!unlessInterrupted(wait)) exitUnfinished();
}

/** Gives the bytes that found no room. */
function writeSome(descriptor: number, bytes: Buffer): Buffer {
  try {
    return bytes.subarray(writeSync(descriptor, bytes));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    sleep(1);
    return bytes;
  }
}

/** Writes at once, since a solver may hold the event loop for a long time afterwards. */
function write(name: keyof typeof OUTPUTS, text: string): void {
  if (text === "") return;
  // A Windows console takes plain bytes for its own code page, and only the stream knows better.
  if (process.platform === "win32" && process[name].isTTY) {
    process[name].write(text);
    return;
  }
  const output = OUTPUTS[name];
  let bytes: Buffer = Buffer.from(text);
  output.written += bytes.length;
  // Making the stream is slow, but it makes a pipe non-blocking, and no signal ends a write that blocks.
  bytes = writeSome(output.written > PIPE_BYTES ? process[name].fd : output.descriptor, bytes);
  if (bytes.length === 0) return;
  awaitOrExit(() => {
    while (bytes.length > 0) bytes = writeSome(output.descriptor, bytes);
  });
}

export function print(text: string): void {
  try {
    write("stdout", text);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // The reader has all that it wants.
    if (code === "EPIPE" || code === "ECONNRESET") exitUnfinished();
    throw new InputError(`cannot write the output: ${message}`);
  }
}

export function printError(text: string): void {
  try {
    write("stderr", text);
  } catch {
    // There is nowhere left to say so, and the exit status must stay what it is.
  }
}
