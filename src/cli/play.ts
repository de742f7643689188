import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError } from "commander";
import sirv from "sirv";
import { InputError } from "../maze/errors.js";
import { print } from "./io.js";

const LOOPBACK = "127.0.0.1";
const DEFAULT_PORT = 1813;
const MAX_PORT = 65_535;

const EXAMPLES = `
Examples:
  wayout play               serve the playground at http://${LOOPBACK}:${DEFAULT_PORT}/
  wayout play --port 0      take any free port

Only this machine can reach it. Press Ctrl-C to stop.`;

export function define(command: Command): void {
  command
    .option("--port <n>", "the port to listen on, or 0 for any free one", parsePort, DEFAULT_PORT)
    .addHelpText("after", EXAMPLES)
    .action(async ({ port }: { port: number }): Promise<void> => {
      const address = await listen(pageServer(), port);
      print(`The playground is at http://${LOOPBACK}:${address.port}/\nPress Ctrl-C to stop.\n`);
    });
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${MAX_PORT}.`);
}

/** sirv lists the page's files once, and looks requests up in that list, never on the disk. */
function pageServer(): Server {
  const serveFile = sirv(fileURLToPath(new URL("web", import.meta.url)), { etag: true, maxAge: 0 });
  return createServer((request, response) => {
    // The page asks for no ranges, and sirv throws on one that runs backward.
    delete request.headers.range;
    serveFile(request, response);
  });
}

async function listen(server: Server, port: number): Promise<AddressInfo> {
  try {
    await once(server.listen(port, LOOPBACK), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    const fault = code === "EADDRINUSE" ? "is in use" : "needs more privileges";
    throw new InputError(`port ${port} ${fault}: choose another with --port, or any free one with --port 0`);
  }
}
