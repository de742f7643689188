import { cellsWith, type Grid, TILE, TILES, type Tile } from "../maze/grid.js";
import { areaLayer } from "./svg-maze.js";

/** More tiles than this are too small to have shapes. */
const MAX_SHAPES = 6000;

/** Each tile's class, its shape as path data from the middle of its cell, and the width of that line. */
const LOOKS: Record<Tile, [name: string, shape: string, width: number]> = {
  ice: ["ice", "h0", 0.92],
  hole: ["hole", "h0", 0.76],
  twice: ["etching", "m-.34-.34h.68v.68h-.68z", 0.09],
  east: ["etching", "m-.13-.3.3.3-.3.3", 0.11],
  north: ["etching", "m-.3.13.3-.3.3.3", 0.11],
  south: ["etching", "m-.3-.13.3.3.3-.3", 0.11],
  west: ["etching", "m.13-.3-.3.3.3.3", 0.11],
};

export function tileLayer(grid: Grid, ...tiles: Tile[]): string {
  const { cols, cells } = grid;
  const tiled = cellsWith(grid, TILE);
  return tiles
    .map((tile) => {
      const [name, shape, width] = LOOKS[tile];
      const isTile = (cell: number): boolean => (cells[cell] & TILE) === TILES[tile];
      const chosen = tiled.filter(isTile);
      if (chosen.length === 0) return "";
      if (tiled.length > MAX_SHAPES) return areaLayer(grid, name, isTile);
      const data = chosen.map((cell) => `M${cell % cols} ${Math.floor(cell / cols)}${shape}`).join("");
      return `<path class="wayout-${name}" stroke-width="${width}" d="${data}"/>`;
    })
    .join("");
}
