import { type Command, Option } from "commander";
import type { Screen } from "../draw/canvas.js";
import type { Scene } from "../draw/scene.js";
import { drawFrames } from "../draw/terminal.js";
import { sleep } from "../node/sleep.js";
import { print } from "./io.js";

export interface PictureOptions {
  readonly svg?: string;
  readonly animate?: boolean;
}

const SLOWEST_FRAME_MS = 300;
const FASTEST_FRAME_MS = 80;
const USUAL_ANIMATION_MS = 8000;

export function addPictureOptions(command: Command): Command {
  return command
    .option("--svg <file>", "write an animated picture; further mazes go to NAME-2.svg and so on")
    .addOption(new Option("--animate", "play the answer in the terminal").conflicts("json"));
}

/** Plays a scene on the terminal, each frame over the one before. */
export function animate(scene: Scene, still: Screen): void {
  if (!scene.moves) return;
  const screen = { ...still, height: Math.max(4, (process.stdout.rows || 24) - 2) };
  const frameMs = Math.max(
    FASTEST_FRAME_MS,
    Math.min(SLOWEST_FRAME_MS, USUAL_ANIMATION_MS / scene.moves.length),
  );
  let rewind = "\n";
  for (const lines of drawFrames(scene, screen)) {
    print(`${rewind}${lines.join("\x1b[K\n")}\x1b[K\n`);
    rewind = `\x1b[${lines.length}A`;
    sleep(frameMs);
  }
}
