import { statSync } from "node:fs";
import { svgOfScene } from "../draw/svg.js";
import { printable } from "../formats/faults.js";
import { InputError } from "../maze/errors.js";
import { fileFault } from "./input.js";
import type { SaveSvg } from "./presenter.js";
import { writeWhole } from "./write-whole.js";

const SVG_ENDING = /\.svg$/i;
/** Viewers go by the ending, and could not open SVG text under one of these. */
const OTHER_PICTURE_ENDING =
  /\.(a?png|avif|bmp|emf|e?ps|gif|hei[cf]|ico|jfif|jpe?g|jxl|mov|mp4|p[bgnp]m|pdf|psd|svgz|tga|tiff?|web[mp]|wmf)$/i;

/** Refuses a name that promises another format, and a file that is something else, such as the maze. */
function checkTarget(file: string): void {
  // In `--svg --json`, the next option would be taken for the name.
  if (file === "" || file.startsWith("-")) throw new InputError("--svg needs the name of a file");
  if (OTHER_PICTURE_ENDING.test(file)) {
    const name = printable(file.replace(OTHER_PICTURE_ENDING, ".svg"));
    throw new InputError(
      `--svg writes only SVG, so it cannot make ${printable(file)}: name the file ${name}`,
    );
  }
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
