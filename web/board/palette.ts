const NAMES = [
  "floor",
  "grout",
  "wall",
  "far-wall",
  "runner",
  "route",
  "door",
  "door-mark",
  "edge",
  "hole",
  "ice",
  "glint",
  "etching",
  "arrow",
  "pit",
  "alarm",
  "ink",
] as const;

/** The style sheet's colours, each as `#rrggbb`. */
export type Palette = Record<(typeof NAMES)[number], string>;

export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  const entries = NAMES.map((name) => {
    // A canvas spells every opaque colour in one way, however the sheet was minified.
    context.fillStyle = style.getPropertyValue(`--${name}`);
    return [name, context.fillStyle];
  });
  return Object.fromEntries(entries);
}
