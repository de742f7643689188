import {
  cellsWith,
  DOOR,
  EAST,
  type Grid,
  MOVE_WORDS,
  NORTH,
  SOUTH,
  START,
  TILE,
  type Tile,
  tileOf,
  WEST,
} from "../maze/grid.js";
import { drawCanvas, glyph, INK, type Marking, type Marks, paint, type Screen } from "./canvas.js";
import {
  describeRunners,
  followedStarts,
  frameTimes,
  runnersAt,
  type Scene,
  type Staging,
  stage,
} from "./scene.js";

const MAX_FRAMES = 120;

const ARROWS = [glyph("→"), glyph("↑"), glyph("↓"), glyph("←")];
const START_MARK = glyph("S");
const DOOR_MARK = glyph("D");
const BOTH_MARK = glyph("B");
const EXIT_MARK = glyph("○");
const TILE_GLYPHS = {
  hole: "×",
  ice: "~",
  twice: "2",
  east: ">",
  north: "^",
  south: "v",
  west: "<",
} as const;
const TILE_KEYS: readonly [key: string, ...tiles: Tile[]][] = [
  ["× hole", "hole"],
  ["~ ice", "ice"],
  ["2 twice", "twice"],
  ["> ^ v < one-way", "east", "north", "south", "west"],
];

function tileMarks(grid: Grid): Marks {
  const marks = new Uint8Array(grid.cells.length);
  for (const cell of cellsWith(grid, TILE))
    marks[cell] = glyph(TILE_GLYPHS[tileOf(grid.cells[cell]) as Tile]);
  return marks;
}

/** The maze's own marks, and its exits, over its tiles. */
function baseMarks({ cells }: Grid, { replay }: Staging, tiles: Marks, shown: number): Marks {
  const marks = tiles.slice();
  if (replay && !replay.leavesByGaps) for (const cell of replay.goals) marks[cell] = EXIT_MARK;
  for (let cell = 0; cell < cells.length; cell++) {
    const flags = cells[cell] & shown;
    if (flags) marks[cell] = flags === START ? START_MARK : flags === DOOR ? DOOR_MARK : BOTH_MARK;
  }
  return marks;
}

/** A tile that a mark hides stands beside it. */
function withTiles(marks: Marks, tiles: Marks): Marking {
  return { marks, beside: tiles.map((tile, cell) => (marks[cell] === tile ? 0 : tile)) };
}

function moveBetween({ cols }: Grid, from: number, to: number): number {
  if (Math.abs(to - from) === cols) return to > from ? SOUTH : NORTH;
  return to > from ? EAST : WEST;
}

function key({ question }: Scene, { replay, route, flagged }: Staging, marks: Marks, tiles: Marks): string {
  const whose = flagged === undefined ? "the route of one runner" : "the runner that fails";
  const arrival = question === "gather" ? "they meet" : "it leaves";
  const has = (tile: Tile): boolean => tiles.includes(glyph(TILE_GLYPHS[tile]));
  const entries = [
    ...TILE_KEYS.map(([words, ...kinds]) => kinds.some(has) && words),
    marks.includes(EXIT_MARK) && "○ exit",
    replay && route.length > 0 && `${flagged === undefined ? "*" : "!"} → ${whose}`,
    !replay && marks.includes(glyph("*")) && "* where it begins",
    marks.includes(glyph("@")) && `@ where ${replay && flagged === undefined ? arrival : "it ends"}`,
  ];
  return entries.filter(Boolean).join("   ");
}

/** The maze as it was read, with the answer drawn on it and a key below. Ends with a newline. */
export function drawScene(scene: Scene, screen: Screen): string {
  const { grid, label } = scene;
  const staging = stage(scene);
  const { replay, route, flagged } = staging;
  const tiles = tileMarks(grid);
  const marks = baseMarks(grid, staging, tiles, staging.marks);
  /** The second time that a walk leaves a twice tile. */
  const again = new Map<number, number>();
  for (let index = 1; index < route.length - 1; index++) {
    const cell = route[index];
    const arrow = ARROWS[moveBetween(grid, cell, route[index + 1])];
    const isPassed = ARROWS.includes(marks[cell]);
    if (!replay && (isPassed || cell === route[0])) again.set(cell, arrow);
    else if (marks[cell] <= START_MARK || isPassed) marks[cell] = arrow;
  }
  if (route.length > 0) {
    const end = route[route.length - 1];
    const isOnlyStart = !replay && staging.marks & START && cellsWith(grid, START).length === 1;
    if (!isOnlyStart) marks[route[0]] = glyph("*");
    if (!replay && ARROWS.includes(marks[end])) again.set(end, marks[end]);
    if (marks[end] < EXIT_MARK && (replay || route.length > 1)) marks[end] = glyph("@");
  }
  if (flagged !== undefined) marks[flagged] = glyph("!");
  const marking = withTiles(marks, tiles);
  for (const [cell, arrow] of again) marking.beside[cell] = arrow;
  const legend = key(scene, staging, marks, tiles);
  const lines = [
    label,
    drawCanvas(grid, marking, screen).join("\n"),
    legend && paint(legend, INK.faint, screen),
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}

/** The frames of an animation, as lines: the possible positions thinning out, or the floor crumbling. */
export function* drawFrames(scene: Scene, screen: Screen): Generator<string[]> {
  const { grid } = scene;
  const staging = stage(scene);
  const { replay, route, moves } = staging;
  const tiles = tileMarks(grid);
  const base = baseMarks(grid, staging, tiles, staging.marks & DOOR);
  const times = frameTimes(replay ? moves.length : route.length - 1, MAX_FRAMES);
  const frame = (time: number, runners: Iterable<number>, note: string): string[] => {
    const marks = base.slice();
    for (const cell of runners) marks[cell] = marks[cell] >= EXIT_MARK ? glyph("@") : glyph("●");
    const move = time > 0 ? `: ${MOVE_WORDS[moves[time - 1]]}` : "";
    return [
      ...drawCanvas(grid, withTiles(marks, tiles), screen),
      `move ${time} of ${moves.length}${move}${note}`.slice(0, screen.width),
    ];
  };

  if (replay) {
    const followed = followedStarts(replay, moves);
    for (const [time, runners] of runnersAt(replay, followed, moves, times)) {
      yield frame(time, runners, ` · ${describeRunners(replay, followed, runners)}`);
    }
    return;
  }
  const [twice, crumbled] = [glyph("2"), glyph("░")];
  for (const [index, time] of times.entries()) {
    for (let made = times[index - 1] ?? 0; made < time; made++) {
      base[route[made]] = tiles[route[made]] === twice ? 0 : crumbled;
      tiles[route[made]] = 0;
    }
    yield frame(time, [route[time]], "");
  }
}
