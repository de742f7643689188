import { type MessagePort, parentPort } from "node:worker_threads";
import { solverNamed } from "../solvers.js";
import { serveLead } from "./background.js";
import { serveBatch } from "./batch-helpers.js";
import { serveHelper } from "./helper.js";
import { provideFromNode } from "./provide.js";
import { BEGUN, DISMISSED, ENDED, hasAny, mark, portsOf, type Task } from "./task.js";

provideFromNode();

const pool = parentPort as MessagePort;

function serve(task: Task): void {
  const solver = solverNamed(task.solver);
  if (task.role === "lead") serveLead(solver, task, (request) => pool.postMessage(request, portsOf(request)));
  else if (task.role === "helper") serveHelper(solver, task);
  else serveBatch(solver, task);
}

pool.on("message", (task: Task) => {
  mark(task.ticket, BEGUN);
  if (!hasAny(task.ticket, DISMISSED)) serve(task);
  mark(task.ticket, ENDED);
  for (const port of portsOf(task)) port.close();
  pool.postMessage(undefined);
});
