// The rules, followed to the letter on sketches (see mazes.ts). Nothing here comes from the source.

const STEPS = { E: [0, 1], N: [-1, 0], S: [1, 0], W: [0, -1] };
const OPPOSITE = { E: "W", N: "S", S: "N", W: "E" };
const ONE_WAY = { ">": "E", "^": "N", v: "S", "<": "W" };
const MOVES = Object.keys(STEPS);

const same = (a, b) => a.row === b.row && a.col === b.col;
const among = (cells, cell) => cells.some((other) => same(other, cell));
const groundAt = ({ ground }, { row, col }) => ground[row]?.[col];

/** Every cell that is no wall and no hole, in reading order. */
const floorOf = ({ ground }) =>
  ground.flatMap((line, row) =>
    [...line].flatMap((char, col) => ("#o".includes(char) ? [] : [{ row, col }])),
  );

/** The next cell, "gap" through an opening in a thin outer wall, or null at a wall. */
function beyond(sketch, cell, move) {
  const next = { row: cell.row + STEPS[move][0], col: cell.col + STEPS[move][1] };
  if (sketch.sides?.[cell.row][cell.col].includes(move)) return null;
  if (groundAt(sketch, next) === undefined) return sketch.sides ? "gap" : null;
  if (groundAt(sketch, next) === "#" || sketch.sides?.[next.row][next.col].includes(OPPOSITE[move]))
    return null;
  return next;
}

const stepFrom = (sketch, cell, move) =>
  (ONE_WAY[groundAt(sketch, cell)] ?? move) === move ? beyond(sketch, cell, move) : null;

/** Everything that `neighbours` leads to from `first`, itself included. */
function closure(first, neighbours) {
  const found = new Map([[JSON.stringify(first), first]]);
  for (const item of found.values())
    for (const next of neighbours(item)) found.set(JSON.stringify(next), next);
  return [...found.values()];
}

/** A runner is `{ maze, row, col }`, "out" or "lost". */
function blindGame(sketches, goal, { slide, skipUnreachable }) {
  const meets = goal === "gather" && sketches[0].doors.length === 0;
  const isExit = ({ ground, doors, sides }, { row, col }) => {
    if (goal !== "escape") return false;
    if (doors.length > 0) return among(doors, { row, col });
    return !sides && (row === 0 || col === 0 || row === ground.length - 1 || col === ground[0].length - 1);
  };
  const move = (runner, letter) => {
    if (typeof runner === "string") return runner;
    const sketch = sketches[runner.maze];
    const next = stepFrom(sketch, runner, letter);
    if (next === "gap" && goal === "escape" && sketch.doors.length === 0) return "out";
    if (next === "gap" || next === null) return runner;
    if (groundAt(sketch, next) === "o") return "lost";
    if (isExit(sketch, next)) return "out";
    const moved = { maze: runner.maze, ...next };
    return slide || groundAt(sketch, next) === "~" ? move(moved, letter) : moved;
  };
  const isHome = (runner) =>
    runner === "out" || (runner !== "lost" && among(sketches[runner.maze].doors, runner));
  const isGoal = (runners) =>
    meets ? runners.length <= 1 && !runners.includes("lost") : runners.every(isHome);
  const distinct = (runners) =>
    [...new Set(runners.map((runner) => JSON.stringify(runner)))].sort().map((text) => JSON.parse(text));

  const all = sketches.flatMap((sketch, maze) =>
    floorOf(sketch)
      .filter((cell) => sketch.starts.length === 0 || among(sketch.starts, cell))
      .map((cell) => (isExit(sketch, cell) ? "out" : { maze, ...cell })),
  );
  let kept = all;
  if (skipUnreachable && meets) {
    const [sketch] = sketches;
    const joined = (cell) =>
      MOVES.map((letter) => beyond(sketch, cell, letter)).filter(
        (next) => next && among(floorOf(sketch), next),
      );
    const pieces = all
      .map((start) => closure(start, joined))
      .map((piece) => all.filter((start) => among(piece, start)));
    kept = pieces.reduce((most, piece) => (piece.length > most.length ? piece : most), []);
  } else if (skipUnreachable) {
    kept = all.filter((start) =>
      closure(start, (runner) => MOVES.map((letter) => move(runner, letter))).some(isHome),
    );
  }
  const skipped = all.length - kept.length;
  const starts = skipped > 0 && kept.length === 0 ? ["lost"] : kept;
  const play = (runners, moves) =>
    [...moves].reduce(
      (now, letter) => distinct(now.map((runner) => move(runner, letter))),
      distinct(runners),
    );
  return { starts, skipped, play, isGoal };
}

/**
 * The first shortest plan for all of `sketches` together, by breadth-first search over sets, or null, and how
 * many starts are `skipped`. The rules are `slide`, `skipUnreachable` and `after`.
 */
export function naiveBlind(sketches, goal, rules = {}) {
  const { starts, skipped, play, isGoal } = blindGame(sketches, goal, rules);
  const queue = [[play(starts, rules.after ?? ""), rules.after ?? ""]];
  const seen = new Set();
  for (const [runners, moves] of queue) {
    if (isGoal(runners)) return { moves, skipped };
    if (runners.includes("lost")) continue;
    for (const letter of MOVES) {
      const image = play(runners, letter);
      if (!seen.has(JSON.stringify(image))) queue.push([image, moves + letter]);
      seen.add(JSON.stringify(image));
    }
  }
  return { moves: null, skipped };
}

export function naivePlanWorks(sketches, goal, moves, rules = {}) {
  const { starts, play, isGoal } = blindGame(sketches, goal, rules);
  return isGoal(play(starts, moves));
}

/** Tours, each from its first cell in reading order and setting out east. */
function naiveLoops(sketch, cover) {
  const floor = floorOf(sketch);
  const loops = [];
  const extend = (cells, moves, later) => {
    for (const letter of moves === "" ? "E" : MOVES) {
      const next = stepFrom(sketch, cells.at(-1), letter);
      if (!next) continue;
      if (same(next, cells[0]) && cells.length >= (cover ? Math.max(4, floor.length) : 4)) {
        loops.push({ start: cells[0], moves: moves + letter });
      }
      if (among(later, next) && !among(cells, next)) extend([...cells, next], moves + letter, later);
    }
  };
  for (const [index, first] of floor.entries()) extend([first], "", floor.slice(index));
  return loops;
}

/**
 * Every walk as `{ start, moves }`, by start and then in dictionary order, or null where the question must be
 * refused. The rules are `freeStart`, `freeEnd`, `loop`, `cover` and `after`.
 */
export function naiveWalks(sketch, { freeStart, freeEnd, loop, cover, after = "" } = {}) {
  const symbols = sketch.ground.join("");
  if (symbols.includes("~")) return null;
  if (loop)
    return freeStart || freeEnd || after || /[2<>^v]/.test(symbols) ? null : naiveLoops(sketch, cover);
  if ((!freeStart && sketch.starts.length === 0) || (!freeEnd && sketch.doors.length === 0)) return null;

  const floor = floorOf(sketch);
  const isDoor = (cell) => !freeEnd && among(sketch.doors, cell);
  const starts = floor.filter((cell) => (freeStart ? !isDoor(cell) : among(sketch.starts, cell)));
  if (after && (freeStart || starts.length > 1)) return null;
  const walks = [];
  let isAfterLegal = !after;
  const extend = (cells, moves) => {
    const holds = (cell) =>
      cells.filter((other) => same(other, cell)).length < (groundAt(sketch, cell) === "2" ? 2 : 1);
    const isCovered = () => floor.every((cell) => isDoor(cell) || !holds(cell));
    if (moves === after) isAfterLegal = true;
    if ((freeEnd || isDoor(cells.at(-1))) && moves.startsWith(after) && (!cover || isCovered())) {
      walks.push({ start: cells[0], moves });
    }
    if (isDoor(cells.at(-1))) return;
    for (const letter of after[moves.length] ?? MOVES) {
      const next = stepFrom(sketch, cells.at(-1), letter);
      if (next && among(floor, next) && holds(next)) extend([...cells, next], moves + letter);
    }
  };
  for (const start of starts) extend([start], "");
  return isAfterLegal ? walks : null;
}
