import { parsePlan } from "../check/plan.js";
import { printable } from "../formats/faults.js";
import { checkOptions, InputError } from "../maze/errors.js";
import { cellsWith, DOOR, type Grid, START } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import { BLIND_RULES, WALK_RULES } from "../maze/rules.js";
import { option } from "../maze/terms.js";
import { type Scene, type Staging, stage } from "./scene.js";
import { cellLayer, floorLayer, round, wallLayer } from "./svg-maze.js";
import { blindLayers, type Layers, walkLayers } from "./svg-motion.js";
import { ownName, PICTURE, styleSheet } from "./svg-style.js";
import { tileLayer } from "./svg-tiles.js";

export interface SvgOptions extends Omit<Scene, "grid" | "flagged" | "label"> {
  /** Without one, the picture is the maze alone. */
  readonly question?: "escape" | "gather" | "walk";
  /** The plan to animate, in any form that `parsePlan` reads. */
  readonly moves?: string | null;
  /** Plain text, above the maze. */
  readonly title?: string;
  /** Plain text, below the maze. */
  readonly caption?: string;
}

/** In pixels. */
const MAX_SIDE = 800;
const MAX_CELL = 44;
const MIN_MARK = 12;
const MIN_TEXT_WIDTH = 440;
const MARGIN = 20;
const LINE = 22;
const LETTER = 7.4;
const MAX_CAPTION = 400;

function escapeXml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${[...text.slice(0, 2 * length)].slice(0, length - 1).join("")}…`;
}

/** Breaks text into lines of at most `width` characters, between words where it can. */
function wrap(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?=\\s|$)|\\S{${width}}`, "gu")) ?? [];
}

/** The maze and its answer, in cells. `unit` is the size of a cell or, if larger, of the least mark that shows. */
function drawing(grid: Grid, { replay, moves, route, flagged, marks }: Staging, unit: number): Layers {
  const { cols } = grid;
  let answer: Layers = { above: "" };
  if (replay) answer = blindLayers(grid, replay, moves, route, unit);
  else if (route.length > 0) answer = walkLayers(grid, route, unit);
  const goals = replay && !replay.leavesByGaps ? replay.goals : cellsWith(grid, marks & DOOR);
  const starts = marks & START || route.length === 0 ? cellsWith(grid, marks & START) : [route[0]];
  const layers = [
    floorLayer(grid),
    answer.below,
    wallLayer(grid),
    tileLayer(grid, "hole", "ice"),
    cellLayer(grid, goals, "goal", 0.72 * unit),
    tileLayer(grid, "twice", "east", "north", "south", "west"),
    !replay && cellLayer(grid, starts, "runner", 0.5 * unit),
    answer.above,
    flagged !== undefined &&
      `<circle class="wayout-alarm" cx="${flagged % cols}" cy="${Math.floor(flagged / cols)}" r="${round(0.4 * unit)}" stroke-width="${round(0.14 * unit)}"/>`,
  ];
  return { ...answer, above: layers.filter(Boolean).join("\n") };
}

export function svgOfScene(scene: Scene, title?: string, caption?: string): string {
  const { rows, cols } = scene.grid;
  const cell = Math.min(MAX_CELL, MAX_SIDE / Math.max(rows, cols));
  const { above, notes, rules } = drawing(scene.grid, stage(scene), Math.max(1, MIN_MARK / cell));
  const name = ownName(above + rules);
  const named = (markup: string): string => markup.replaceAll(PICTURE, name);
  const inner = Math.max(cols * cell, title || caption || notes ? MIN_TEXT_WIDTH : 0);
  const top = MARGIN + (title ? LINE + 8 : 0);
  let bottom = top + rows * cell;
  const textLine = (content: string): string => {
    bottom += LINE;
    return `<g class="wayout-note" transform="translate(${MARGIN} ${round(bottom)})">${content}</g>`;
  };
  const origin = `${round(MARGIN + (inner - cols * cell + cell) / 2)} ${round(top + cell / 2)}`;
  const body = [
    title &&
      `<text class="wayout-title" x="${MARGIN}" y="${MARGIN + 14}">${escapeXml(shorten(title, Math.floor(inner / LETTER / 1.2)))}</text>`,
    `<g fill="none" transform="translate(${origin})scale(${round(cell)})">\n${named(above)}\n</g>`,
    ...wrap(shorten(caption ?? "", MAX_CAPTION), Math.floor(inner / LETTER)).map((line) =>
      textLine(`<text>${escapeXml(line)}</text>`),
    ),
    notes && textLine(notes),
  ];
  const size = [inner + 2 * MARGIN, bottom + MARGIN].map(Math.ceil);
  return `<svg xmlns="http://www.w3.org/2000/svg" class="wayout ${name}" role="img" width="${size[0]}" height="${size[1]}" viewBox="0 0 ${size.join(" ")}">
<title>${escapeXml(shorten(title ?? `A ${rows} × ${cols} maze`, 200))}</title>
${caption ? `<desc>${escapeXml(shorten(caption, MAX_CAPTION))}</desc>\n` : ""}${named(styleSheet(rules ?? ""))}
<rect class="wayout-paper" width="100%" height="100%"/>
${body.filter(Boolean).join("\n")}
</svg>
`;
}

/**
 * A self-contained SVG picture of a maze, in light and dark. With a question and moves it is animated, unless
 * the viewer asks for reduced motion. Large mazes are drawn coarsely, to keep it under about 1 MB.
 * It costs O(cells) and one replay of the plan.
 */
export function drawSvg(maze: Maze, options: SvgOptions = {}): string {
  const texts = { title: "string", caption: "string" } as const;
  checkOptions(options, {
    question: "any",
    moves: "any",
    start: "any",
    ...texts,
    ...BLIND_RULES,
    ...WALK_RULES,
  });
  const { question, moves, title, caption } = options;
  const hasMoves = moves !== undefined && moves !== null;
  if (question === undefined ? hasMoves : !["escape", "gather", "walk"].includes(question)) {
    throw new InputError(`question is ${String(question)}, but must be escape, gather or walk`);
  }
  const others = Object.keys(question === "walk" ? BLIND_RULES : WALK_RULES);
  const stray = others.find((name) => options[name as keyof SvgOptions]);
  if (question && stray) throw new InputError(`${option(stray, true)} is not a rule of ${question}`);
  return svgOfScene(
    { ...options, grid: Maze.gridOf(maze), moves: hasMoves ? parsePlan(moves) : null },
    title,
    caption,
  );
}
