import { statSync, writeFileSync } from "node:fs";
import { type Command, Option } from "commander";
import type { Screen } from "../draw/canvas.js";
import type { Scene } from "../draw/scene.js";
import { svgOfScene } from "../draw/svg.js";
import { drawFrames } from "../draw/terminal.js";
import { printable } from "../formats/faults.js";
import { InputError } from "../maze/errors.js";
import { sleep } from "../node/sleep.js";
import { fileFault } from "./input.js";
import { print } from "./io.js";

export interface PictureOptions {
  readonly svg?: string;
  readonly animate?: boolean;
}

const SLOWEST_FRAME_MS = 300;
const FASTEST_FRAME_MS = 80;
const USUAL_ANIMATION_MS = 8000;
const SVG_ENDING = /\.svg$/i;

export function addPictureOptions(command: Command): Command {
  return command
    .option("--svg <file>", "write an animated picture; further mazes go to NAME-2.svg and so on")
    .addOption(new Option("--animate", "play the answer in the terminal").conflicts("json"));
}

/** Refuses to write a picture over a file that is something else, such as the maze. */
export function checkSvgTarget(file: string): void {
  // In `--svg --json`, the next option would be taken for the name.
  if (file === "" || file.startsWith("-")) throw new InputError("--svg needs the name of a file");
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (SVG_ENDING.test(file) || !stats?.isFile() || stats.size === 0) return;
  } catch (error) {
    throw fileFault("write", file, error);
  }
  throw new InputError(`--svg would overwrite ${printable(file)}, whose name does not end in .svg`);
}

export function writeSvg(
  file: string,
  number: number,
  scene: Scene,
  title: string | undefined,
  caption: string,
): void {
  const target = number === 1 ? file : `${file.replace(SVG_ENDING, "")}-${number}.svg`;
  const picture = svgOfScene(scene, title, caption);
  try {
    writeFileSync(target, picture);
  } catch (error) {
    throw fileFault("write", target, error);
  }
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
