import type { Command } from "commander";
import { defineBlind } from "./blind.js";

const HELP = `
The runner starts on any S, or on any open cell if there is none, and senses
nothing. The exits are the doors (D, G or E), or else the outer ring's open cells.

Examples:
  wayout escape maze.txt
  wayout escape maze.txt --svg plan.svg
  wayout escape lake.txt --legend "floor=F hole=H"
  wayout escape tilt.txt --slide
  wayout escape mazes.txt --together
  wayout escape city.map --skip-unreachable --time-limit 30
  printf '1101\\n0001\\n1100\\n1001\\n' | wayout escape --json`;

export function define(command: Command): void {
  defineBlind(command, "escape", HELP);
}
