import { type DecodedPng, decode } from "fast-png";
import { InputError } from "../../maze/errors.js";
import { checkSize } from "../../maze/grid.js";
import { greatestDivisor } from "../cells/table.js";

const MAX_PIXELS = 2 ** 25;
/** Where the header chunk, which always comes first, holds the width and then the height. */
const WIDTH_OFFSET = 16;
const DEPTH_OFFSET = 24;
const INTERLACE_OFFSET = 28;
/** How far a sample may be from black or white, of 1. */
const TOLERANCE = 0.25;
/** Where every corridor is this many times as wide as the thinnest wall, walls are lines and not cells. */
const THIN_WALL_RATIO = 3;

function decodePng(bytes: Uint8Array): DecodedPng {
  try {
    const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    // fast-png puts the pixels of such a picture in the wrong places.
    if (bytes[INTERLACE_OFFSET] === 1 && bytes[DEPTH_OFFSET] < 8)
      throw new Error("save it without interlacing");
    if (header.getUint32(WIDTH_OFFSET) * header.getUint32(WIDTH_OFFSET + 4) <= MAX_PIXELS) {
      return decode(bytes, { checkCrc: true });
    }
  } catch (error) {
    throw new InputError(`this PNG cannot be read: ${(error as Error).message}`);
  }
  throw new InputError("the picture is too large: the limit is 33,554,432 pixels");
}

/** 1 for each black pixel, and 0 for each white or clear one. */
function blackPixels({
  width,
  height,
  depth,
  channels,
  data,
  palette,
  transparency,
}: DecodedPng): Uint8Array {
  const full = 2 ** depth - 1;
  const rowBytes = Math.ceil((width * depth) / 8);
  const sample = (x: number, y: number, channel: number): number =>
    depth >= 8
      ? data[(y * width + x) * channels + channel]
      : (data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) & 7))) & full;
  const colours = palette || channels > 2 ? 3 : 1;
  const black = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const entry = palette?.[sample(x, y, 0)];
      let alpha = entry ? (entry[3] ?? 255) / 255 : channels % 2 ? 1 : sample(x, y, channels - 1) / full;
      if (transparency?.every((value, channel) => value === sample(x, y, channel))) alpha = 0;
      let dark = 0;
      let light = 0;
      for (let channel = 0; channel < colours; channel++) {
        const ink = alpha * (1 - (entry ? entry[channel] / 255 : sample(x, y, channel) / full));
        if (ink <= TOLERANCE) light++;
        else if (ink >= 1 - TOLERANCE) dark++;
      }
      if (dark === colours) black[y * width + x] = 1;
      else if (light !== colours) {
        throw new InputError(
          `the pixel at x ${x}, y ${y} is neither black (wall) nor white (floor): paint it one or the other`,
        );
      }
    }
  }
  return black;
}

/** The side of the largest square blocks of one colour that the picture divides into. */
function blockSide(black: Uint8Array, width: number, height: number): number {
  let side = 0;
  let thinnestWall = Infinity;
  let narrowestCorridor = Infinity;
  const measure = (first: number, stride: number, length: number): void => {
    for (let start = 0, end = 1; end <= length; end++) {
      const colour = black[first + start * stride];
      if (end < length && black[first + end * stride] === colour) continue;
      side = greatestDivisor(side, end - start);
      if (colour) thinnestWall = Math.min(thinnestWall, end - start);
      else if (start > 0 && end < length) narrowestCorridor = Math.min(narrowestCorridor, end - start);
      start = end;
    }
  };
  for (let y = 0; y < height; y++) measure(y * width, 1, width);
  for (let x = 0; x < width; x++) measure(x, width, height);
  const isLineDrawing = narrowestCorridor < Infinity && narrowestCorridor > THIN_WALL_RATIO * thinnestWall;
  // A margin or a crop that is no whole block makes every cell look like several.
  const isOffGrid = narrowestCorridor < Infinity && narrowestCorridor >= 3 * side && thinnestWall >= 2 * side;
  if (isLineDrawing || isOffGrid) {
    throw new InputError("the picture is not made of equal blocks, one for each cell: redraw or crop it");
  }
  return side;
}

export function textOfPng(bytes: Uint8Array): string {
  const png = decodePng(bytes);
  const { width, height } = png;
  const black = blackPixels(png);
  const side = blockSide(black, width, height);
  checkSize(height / side, width / side);
  let text = "";
  for (let y = 0; y < height; y += side) {
    const row = Array.from({ length: width / side }, (_, col) => (black[y * width + col * side] ? "#" : "."));
    text += `${row.join("")}\n`;
  }
  return text;
}
