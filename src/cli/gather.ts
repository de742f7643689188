import type { Command } from "commander";
import { defineBlind } from "./blind.js";

const HELP = `
Runners start on every S, or on every open cell if there is none, and all make
the same moves. They must end on doors (D, G or E) or, with no door, on one cell.

Examples:
  wayout gather maze.txt --animate
  wayout gather maze.txt --all-starts --door 3,4
  wayout gather tilt.txt --slide
  wayout gather vessels.csv --wall 0 --json`;

export function define(command: Command): void {
  defineBlind(command, "gather", HELP);
}
