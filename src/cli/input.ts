import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { checkInputSize, decodeText, textOfBytes } from "../formats/bytes.js";
import { printable } from "../formats/faults.js";
import { InputError } from "../maze/errors.js";
import { sleep } from "../node/sleep.js";
import { awaitOrExit, printError } from "./io.js";

const STDIN = 0;
const CHUNK_BYTES = 65_536;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
};

export function isStandardInput(file: string | undefined): file is "-" | undefined {
  return file === undefined || file === "-";
}

/** A failure to read or write a file, as a message for the user. Other errors stay as they are. */
export function fileFault(action: string, file: string, error: unknown): unknown {
  const { code, message } = error as NodeJS.ErrnoException;
  return code ? new InputError(printable(`cannot ${action} ${file}: ${CAUSES[code] ?? message}`)) : error;
}

/** Reads what is there, waiting for a pipe that is slow. Returns 0 at the end. */
function readSome(descriptor: number, buffer: Buffer, offset: number): number {
  for (;;) {
    try {
      return readSync(descriptor, buffer, offset, buffer.length - offset, null);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows ends a pipe with an error.
      if (code === "EOF") return 0;
      if (code !== "EAGAIN" && code !== "EINTR") throw error;
      // After Ctrl-C, the next read must not begin before the signal has taken effect.
      sleep(code === "EINTR" ? 1000 : 5);
    }
  }
}

/** Reads to the end, but stops at the size limit, since a pipe or a device may have no end. */
function readBytes(descriptor: number): Buffer {
  const stats = fstatSync(descriptor);
  checkInputSize(stats.size);
  if (descriptor === STDIN && stats.isCharacterDevice() && process.stdin.isTTY) {
    printError("Type or paste the input, then press Ctrl-D (on Windows, Ctrl-Z and Enter).\n");
  }
  let buffer = Buffer.allocUnsafe(stats.size + CHUNK_BYTES);
  for (let length = 0; ; ) {
    let count = 0;
    const read = (): void => {
      count = readSome(descriptor, buffer, length);
    };
    if (stats.isFile()) read();
    else awaitOrExit(read);
    if (count === 0) return buffer.subarray(0, length);
    length += count;
    checkInputSize(length);
    if (length < buffer.length) continue;
    const full = buffer;
    buffer = Buffer.allocUnsafe(2 * length);
    full.copy(buffer);
  }
}

/** The content of a file, or of standard input where `file` is `-` or left out. */
export function readInputBytes(file?: string): Buffer {
  let descriptor = STDIN;
  try {
    if (!isStandardInput(file)) descriptor = openSync(file, "r");
    return readBytes(descriptor);
  } catch (error) {
    throw fileFault("read", isStandardInput(file) ? "standard input" : file, error);
  } finally {
    if (descriptor !== STDIN) closeSync(descriptor);
  }
}

export function readInput(file?: string): string {
  return decodeText(readInputBytes(file));
}

/** A file of mazes as text, or why it has none. Standard input has no `file`. */
export interface Input {
  readonly file?: string;
  readonly content: string | InputError;
}

/** Reads files of mazes, or standard input where there are none. A bad file does not stop the rest. */
export async function readInputs(files: readonly string[]): Promise<Input[]> {
  const inputs: Input[] = [];
  for (const file of files.length > 0 ? files : ["-"]) {
    const read = async (): Promise<string> => textOfBytes(readInputBytes(file));
    const content = await read().catch((error: unknown) => {
      if (error instanceof InputError) return error;
      throw error;
    });
    inputs.push({ file: isStandardInput(file) ? undefined : file, content });
  }
  return inputs;
}
