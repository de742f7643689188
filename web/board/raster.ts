import type { Pen } from "./pen.js";
import { type Window, windowOf } from "./view.js";

/** A colour as a pixel of `ImageData`, read as one little-endian word. */
export function pixelOf(colour: string): number {
  const rgb = Number.parseInt(colour.slice(1), 16);
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

/**
 * The cells in sight at one pixel each, or at fewer where the screen has no more. It draws a large maze
 * in one call, where shapes would take one for each cell.
 */
export class Raster {
  readonly window: Window;
  /** Cells to a pixel, each way. */
  readonly stride: number;
  readonly #pen: Pen;
  readonly #image: ImageData;
  readonly #pixels: Int32Array;

  constructor(pen: Pen) {
    this.window = windowOf(pen.grid, pen.view);
    this.stride = Math.ceil(1 / pen.view.cell);
    const { firstRow, endRow, firstCol, endCol } = this.window;
    const pixels = (cells: number): number => Math.max(1, Math.ceil(cells / this.stride));
    this.#pen = pen;
    this.#image = new ImageData(pixels(endCol - firstCol), pixels(endRow - firstRow));
    this.#pixels = new Int32Array(this.#image.data.buffer);
  }

  set(cell: number, pixel: number): void {
    const { firstRow, endRow, firstCol, endCol } = this.window;
    const { cols } = this.#pen.grid;
    const row = (cell / cols) | 0;
    const col = cell - row * cols;
    if (row < firstRow || row >= endRow || col < firstCol || col >= endCol) return;
    const [x, y] = [((col - firstCol) / this.stride) | 0, ((row - firstRow) / this.stride) | 0];
    this.#pixels[y * this.#image.width + x] = pixel;
  }

  draw(): void {
    const { context, view } = this.#pen;
    const { firstRow, endRow, firstCol, endCol } = this.window;
    const source = new OffscreenCanvas(this.#image.width, this.#image.height);
    source.getContext("2d")?.putImageData(this.#image, 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(
      source,
      view.left + firstCol * view.cell,
      view.top + firstRow * view.cell,
      (endCol - firstCol) * view.cell,
      (endRow - firstRow) * view.cell,
    );
  }
}
