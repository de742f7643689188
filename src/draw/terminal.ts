import { DOOR, EAST, type Grid, MOVE_WORDS, NORTH, SOUTH, START, WEST } from "../maze/grid.js";
import { drawCanvas, glyph, INK, type Marks, paint, type Screen } from "./canvas.js";
import { frameTimes, runnersAt, type Scene, type Staging, stage } from "./scene.js";

const MAX_FRAMES = 120;

const ARROWS = [glyph("→"), glyph("↑"), glyph("↓"), glyph("←")];
const START_MARK = glyph("S");
const DOOR_MARK = glyph("D");
const BOTH_MARK = glyph("B");
const EXIT_MARK = glyph("○");

/** The maze's own marks, and its exits. */
function baseMarks({ cells }: Grid, { replay }: Staging, shown: number): Marks {
  const marks = new Uint8Array(cells.length);
  if (replay && !replay.leavesByGaps) for (const cell of replay.goals) marks[cell] = EXIT_MARK;
  for (let cell = 0; cell < cells.length; cell++) {
    const flags = cells[cell] & shown;
    if (flags) marks[cell] = flags === START ? START_MARK : flags === DOOR ? DOOR_MARK : BOTH_MARK;
  }
  return marks;
}

function moveBetween({ cols }: Grid, from: number, to: number): number {
  if (Math.abs(to - from) === cols) return to > from ? SOUTH : NORTH;
  return to > from ? EAST : WEST;
}

function key({ question }: Scene, { replay, route, flagged }: Staging, marks: Marks): string {
  const whose = flagged === undefined ? "the route of one runner" : "the runner that fails";
  const arrival = question === "gather" ? "they meet" : "it leaves";
  const entries = [
    marks.includes(EXIT_MARK) && "○ exit",
    replay && route.length > 0 && `${flagged === undefined ? "*" : "!"} → ${whose}`,
    marks.includes(glyph("@")) && `@ where ${flagged === undefined ? arrival : "it ends"}`,
  ];
  return entries.filter(Boolean).join("   ");
}

/** The maze as it was read, with the answer drawn on it and a key below. Ends with a newline. */
export function drawScene(scene: Scene, screen: Screen): string {
  const { grid } = scene;
  const staging = stage(scene);
  const { replay, route, flagged } = staging;
  const marks = baseMarks(grid, staging, START | DOOR);
  for (let index = 1; index < route.length - 1; index++) {
    const cell = route[index];
    if (marks[cell] <= START_MARK || ARROWS.includes(marks[cell])) {
      marks[cell] = ARROWS[moveBetween(grid, cell, route[index + 1])];
    }
  }
  if (route.length > 0) {
    const end = route[route.length - 1];
    if (replay) marks[route[0]] = glyph("*");
    if (replay && marks[end] < EXIT_MARK) marks[end] = glyph("@");
  }
  if (flagged !== undefined) marks[flagged] = glyph("!");
  const legend = key(scene, staging, marks);
  return `${scene.label ? `${scene.label}\n` : ""}${drawCanvas(grid, marks, screen).join("\n")}\n${legend && `${paint(legend, INK.faint, screen)}\n`}`;
}

/** The frames of an animation, as lines: the possible positions thinning out, or the floor crumbling. */
export function* drawFrames(scene: Scene, screen: Screen): Generator<string[]> {
  const { grid } = scene;
  const staging = stage(scene);
  const { replay, route, moves } = staging;
  const base = baseMarks(grid, staging, DOOR);
  const times = frameTimes(replay ? moves.length : route.length - 1, MAX_FRAMES);
  const frame = (time: number, runners: Iterable<number>, note: string): string[] => {
    const marks = base.slice();
    for (const cell of runners) marks[cell] = marks[cell] >= EXIT_MARK ? glyph("@") : glyph("●");
    const move = time > 0 ? `: ${MOVE_WORDS[moves[time - 1]]}` : "";
    return [
      ...drawCanvas(grid, marks, screen),
      `move ${time} of ${moves.length}${move}${note}`.slice(0, screen.width),
    ];
  };

  if (replay) {
    for (const [time, runners] of runnersAt(replay, moves, times)) {
      yield frame(time, runners, ` · possible positions: ${runners.length}`);
    }
    return;
  }
  const crumbled = glyph("░");
  for (const [index, time] of times.entries()) {
    for (let made = times[index - 1] ?? 0; made < time; made++) base[route[made]] = crumbled;
    yield frame(time, [route[time]], "");
  }
}
