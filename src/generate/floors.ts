import { FLOOR } from "../maze/grid.js";
import { type Random, randomBelow } from "../run/random.js";

/** A rectangle whose cells are 0 (wall) or `FLOOR`, before neighbours are joined. */
export interface Floor {
  readonly rows: number;
  readonly cols: number;
  readonly cells: Uint16Array;
}

/** Makes each cell a wall with probability `wallShare`. */
export function scatterWalls({ cells }: Floor, wallShare: number, random: Random): void {
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = random() < wallShare ? 0 : FLOOR;
}

/** Digs corridors depth first, only into cells that touch no other corridor, so no loop forms. */
export function digTree(floor: Floor, random: Random): void {
  const { cells } = floor;
  const trail = new Int32Array(cells.length);
  const choices = new Int32Array(4);
  const beyond = new Int32Array(4);
  trail[0] = randomBelow(random, cells.length);
  cells[trail[0]] = FLOOR;
  for (let top = 0; top >= 0; ) {
    let count = 0;
    for (let i = 0, around = listNeighbours(floor, trail[top], choices); i < around; i++) {
      if (cells[choices[i]] !== 0) continue;
      let open = 0;
      for (let j = listNeighbours(floor, choices[i], beyond) - 1; j >= 0; j--) if (cells[beyond[j]]) open++;
      if (open === 1) choices[count++] = choices[i];
    }
    if (count === 0) top--;
    else {
      trail[++top] = choices[randomBelow(random, count)];
      cells[trail[top]] = FLOOR;
    }
  }
}

const NARROWEST_ROOM = 2;
const SPLIT_LENGTH = 6;
const SPLIT_WIDTH = 4;
/** Later walls block some doorways, so a long wall gets more, or whole wings would be sealed off. */
const WALL_PER_DOORWAY = 64;

/** Splits the floor by a wall with doorways across its longer side, then each half, and so on. */
export function divideRooms({ rows, cols, cells }: Floor, random: Random): void {
  cells.fill(FLOOR);
  const rooms = [{ corner: 0, height: rows, width: cols }];
  for (let room = rooms.pop(); room; room = rooms.pop()) {
    const { corner, height, width } = room;
    const isWide = width >= height;
    const [length, breadth] = isWide ? [width, height] : [height, width];
    if (length < SPLIT_LENGTH || breadth < SPLIT_WIDTH) continue;
    const [along, across] = isWide ? [1, cols] : [cols, 1];
    const before = NARROWEST_ROOM + randomBelow(random, length - 2 * NARROWEST_ROOM);
    const after = length - before - 1;
    const wall = corner + before * along;
    for (let i = 0; i < breadth; i++) cells[wall + i * across] = 0;
    const doorways = 1 + Math.ceil(breadth / WALL_PER_DOORWAY);
    for (let i = 0; i < doorways; i++) cells[wall + randomBelow(random, breadth) * across] = FLOOR;
    rooms.push(
      { corner, height: isWide ? height : before, width: isWide ? before : width },
      { corner: wall + along, height: isWide ? height : after, width: isWide ? after : width },
    );
  }
}

/**
 * Leaves one piece of floor, by filling in all but the largest. Where that would be a scrap, as in a long
 * thin maze, a corridor from end to end joins the pieces first.
 */
export function keepOnePiece(floor: Floor, random: Random): void {
  const { cells } = floor;
  let piece = largestPiece(floor);
  if (piece.length < Math.max(2, cells.length / 3)) {
    digLengthwise(floor, random);
    piece = largestPiece(floor);
  }
  cells.fill(0);
  for (let i = 0; i < piece.length; i++) cells[piece[i]] = FLOOR;
}

function largestPiece(floor: Floor): Int32Array {
  const unseen = floor.cells.slice();
  const queue = new Int32Array(unseen.length);
  const neighbours = new Int32Array(4);
  let largest = queue.subarray(0, 0);
  for (let source = 0, tail = 0; source < unseen.length; source++) {
    if (unseen[source] === 0) continue;
    const first = tail;
    queue[tail++] = source;
    unseen[source] = 0;
    for (let head = first; head < tail; head++) {
      for (let i = listNeighbours(floor, queue[head], neighbours) - 1; i >= 0; i--) {
        if (unseen[neighbours[i]] !== 0) queue[tail++] = neighbours[i];
        unseen[neighbours[i]] = 0;
      }
    }
    if (tail - first > largest.length) largest = queue.subarray(first, tail);
  }
  return largest;
}

function digLengthwise({ rows, cols, cells }: Floor, random: Random): void {
  const [length, breadth, along, across] = cols >= rows ? [cols, rows, 1, cols] : [rows, cols, cols, 1];
  for (let i = 0, side = randomBelow(random, breadth); i < length; i++) {
    cells[i * along + side * across] = FLOOR;
    side = Math.min(breadth - 1, Math.max(0, side + randomBelow(random, 3) - 1));
    cells[i * along + side * across] = FLOOR;
  }
}

/** Writes the cells beside `cell`, walls included, and returns how many there are. */
function listNeighbours({ cols, cells }: Floor, cell: number, neighbours: Int32Array): number {
  const col = cell % cols;
  let count = 0;
  if (col < cols - 1) neighbours[count++] = cell + 1;
  if (cell >= cols) neighbours[count++] = cell - cols;
  if (cell + cols < cells.length) neighbours[count++] = cell + cols;
  if (col > 0) neighbours[count++] = cell - 1;
  return count;
}
