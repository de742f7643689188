import type { Paint } from "./edit.js";
import type { Puzzle } from "./puzzle.js";

export type Tool = Paint | "another-start" | "another-door";

interface Description {
  readonly label: string;
  readonly paint: Paint;
  /** The way that a one-way tile leads. */
  readonly letter?: string;
}

export const TOOLS: Record<Tool, Description> = {
  wall: { label: "Wall", paint: "wall" },
  start: { label: "Start", paint: "start" },
  door: { label: "Door", paint: "door" },
  floor: { label: "Erase", paint: "floor" },
  hole: { label: "Hole", paint: "hole" },
  ice: { label: "Ice", paint: "ice" },
  twice: { label: "Twice", paint: "twice" },
  west: { label: "One way, west", paint: "west", letter: "W" },
  north: { label: "One way, north", paint: "north", letter: "N" },
  south: { label: "One way, south", paint: "south", letter: "S" },
  east: { label: "One way, east", paint: "east", letter: "E" },
  "another-start": { label: "Add start", paint: "start" },
  "another-door": { label: "Add door", paint: "door" },
};

export const FIRST_TOOLS: readonly Tool[] = ["wall", "start", "door", "floor"];
const ONE_WAY: readonly Tool[] = ["west", "north", "south", "east"];

/** The other tools that mean something under the puzzle's question and rules. */
export function moreToolsFor({ question, loop, freeStart, freeEnd }: Puzzle): Tool[] {
  if (question !== "walk") return ["hole", "ice", ...ONE_WAY];
  if (loop) return [];
  const tools: Tool[] = ["twice", ...ONE_WAY];
  if (!freeStart) tools.push("another-start");
  if (!freeEnd) tools.push("another-door");
  return tools;
}
