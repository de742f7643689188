import type { Grid } from "../maze/grid.js";

/** SVG path data, in cells. Relative steps keep the numbers short. */
class PathWriter {
  data = "";
  #x = 0;
  #y = 0;

  /** Adds a separate stroke. One of length 0 is a dot. */
  stroke(x: number, y: number, axis: "h" | "v", length: number): void {
    this.data += `m${x - this.#x} ${y - this.#y}${axis}${length}`;
    this.#x = axis === "h" ? x + length : x;
    this.#y = axis === "v" ? y + length : y;
  }
}

/** A stroke along each run of chosen places, in `lines` rows (`h`) or columns (`v`) of `length` places. */
export function runsPath(
  axis: "h" | "v",
  lines: number,
  length: number,
  isChosen: (line: number, index: number) => boolean,
): string {
  const path = new PathWriter();
  for (let line = 0; line < lines; line++) {
    for (let end = 0; end < length; end++) {
      const start = end;
      while (end < length && isChosen(line, end)) end++;
      if (end === start) continue;
      if (axis === "h") path.stroke(start, line, axis, end - start);
      else path.stroke(line, start, axis, end - start);
    }
  }
  return path.data;
}

/** A dot on each cell. */
export function dotsPath({ cols }: Pick<Grid, "cols">, cells: Iterable<number>): string {
  const path = new PathWriter();
  for (const cell of cells) path.stroke(cell % cols, Math.floor(cell / cols), "h", 0);
  return path.data;
}

/** A line through every `stride`-th cell of a route, and its last. */
export function routePath({ cols }: Grid, route: ArrayLike<number>, stride: number): string {
  const last = route.length - 1;
  let x = route[0] % cols;
  let y = Math.floor(route[0] / cols);
  let data = `M${x} ${y}`;
  for (let next = stride; next - stride < last; next += stride) {
    const index = Math.min(next, last);
    const isStraightOn = stride === 1 && route[index + 1] - route[index] === route[index] - route[index - 1];
    if (isStraightOn) continue;
    const dx = (route[index] % cols) - x;
    const dy = Math.floor(route[index] / cols) - y;
    if (dx !== 0 && dy !== 0) data += `l${dx} ${dy}`;
    else data += dy === 0 ? `h${dx}` : `v${dy}`;
    // A wide line that turns straight back would stop at the middle of the cell. Two corners fill it.
    if (stride === 1 && route[index + 1] === route[index - 1]) data += dy === 0 ? "v.01v-.01" : "h.01h-.01";
    x += dx;
    y += dy;
  }
  return last === 0 ? `${data}h0` : data;
}
