import type { MessagePort } from "node:worker_threads";
import { InputError } from "../maze/errors.js";
import { Contradiction } from "../run/incumbent.js";

/** Loaded on demand, since most jobs start no worker. */
export function workerThreads(): typeof import("node:worker_threads") {
  return process.getBuiltinModule("node:worker_threads");
}

/** The messages that wait on a port, read without the event loop. */
export function takeMessages<Message>(port: MessagePort): Message[] {
  const { receiveMessageOnPort } = workerThreads();
  const messages: Message[] = [];
  for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port))
    messages.push(next.message);
  return messages;
}

/** An error on its way to another thread, which would otherwise get it without its class. */
export type Failure = Pick<Error, "name" | "message" | "stack">;

export function failureOf(error: unknown): Failure {
  const { name, message, stack } = error instanceof Error ? error : new Error(String(error));
  return { name, message, stack };
}

export function errorOf({ name, message, stack }: Failure): Error {
  const Type = name === "Contradiction" ? Contradiction : name === "InputError" ? InputError : Error;
  return Object.assign(new Type(message), { stack });
}
