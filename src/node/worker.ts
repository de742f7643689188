import { type MessagePort, workerData } from "node:worker_threads";
import { solverNamed } from "../solvers.js";
import { provideHighs } from "../walk/relax/provider.js";
import { serveLead } from "./background.js";
import { serveBatch } from "./batch-helpers.js";
import { loadHighs } from "./highs.js";
import { serveLane } from "./team.js";
import type { Assignment } from "./thread.js";

provideHighs(loadHighs);

const { assignment, port }: { assignment: Assignment; port: MessagePort } = workerData;
const solver = solverNamed(assignment.solver);

if (assignment.role === "lead") serveLead(solver, assignment, port);
else if (assignment.role === "lane") serveLane(solver, assignment, port);
else serveBatch(solver, assignment.limits, port);
