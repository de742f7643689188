export { blindSolver } from "../../src/blind/solver.js";
export { generateMaze } from "../../src/generate/families.js";
export { Maze } from "../../src/maze/maze.js";
export { Lead } from "../../src/node/lead.js";
export { pool } from "../../src/node/pool.js";
export { Arena } from "../../src/run/arena.js";
export { Heap } from "../../src/run/heap.js";
export { probeKernels } from "../kernels/probe.built.js";
