import { statSync } from "node:fs";
import { svgOfScene } from "../draw/svg.js";
import { printable } from "../formats/faults.js";
import { InputError } from "../maze/errors.js";
import { fileFault } from "./input.js";
import type { SaveSvg } from "./presenter.js";
import { writeWhole } from "./write-whole.js";

const SVG_ENDING = /\.svg$/i;

/** Refuses to write a picture over a file that is something else, such as the maze. */
function checkTarget(file: string): void {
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

/** The first picture goes to `file`, and further ones get their numbers. */
export function svgSaver(file: string): SaveSvg {
  checkTarget(file);
  return (number, scene, title, caption) => {
    const target = number === 1 ? file : `${file.replace(SVG_ENDING, "")}-${number}.svg`;
    writeWhole(target, svgOfScene(scene, title, caption));
  };
}
