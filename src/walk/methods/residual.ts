import { BLACK, capacityOf, colourOf, FINISH, type Graph, isTerminal, NONE } from "../../model/graph.js";
import { ints } from "../../run/arrays.js";
import { visitsByColour } from "../presolve.js";

/** A flood counts as one node for this many cells. */
const FLOODED_PER_NODE = 4;
/** The kinds of entries in the log. */
const VISITED = 0;
const LOST = 1;
const TIP = 2;

/**
 * The floor that is left during a depth-first search. A walk of a given length makes a known number of visits to
 * each chessboard colour, so only so many can be spared. Each cell left behind may turn others into dead ends,
 * whose visits are lost. A dead end that is a finish, called a tip, stays, as one of them may be the last cell.
 */
export class Residual {
  nodes = 0;
  logLength = 0;
  readonly #graph: Graph;
  readonly #toFinish: Int32Array;
  /** The visits that each cell still allows. */
  readonly #visits: Int32Array;
  /** The same, summed over its neighbours. To pass through a cell takes two. */
  readonly #ways: Int32Array;
  /** What has happened, in order: `4 * cell` plus one of `VISITED`, `LOST` and `TIP`. */
  readonly #log: Int32Array;
  readonly #isTip: Uint8Array;
  /** For each cell, the last flood that reached it. After those comes the flood's queue. */
  #flooded: Int32Array | undefined;
  #floods = 0;
  /** For each colour: all its visits, those that may still be lost, and its tips. */
  readonly #capacity: readonly number[];
  readonly #spare = [0, 0];
  readonly #tips = [0, 0];
  #lastColour = 0;
  /** The cells that are tips from the outset. */
  readonly #firstTips = [0, 0];

  constructor(graph: Graph, toFinish: Int32Array) {
    const { size, next, traits } = graph;
    const visits = ints(size);
    const ways = ints(size);
    this.#isTip = new Uint8Array(size);
    for (let cell = 0; cell < size; cell++) {
      const capacity = capacityOf(traits[cell]);
      visits[cell] = capacity;
      for (let slot = cell * 4, end = slot + 4; slot < end; slot++) {
        const neighbour = next[slot];
        if (neighbour !== NONE) ways[neighbour] += capacity;
      }
    }
    for (let cell = 0; cell < size; cell++) {
      if (ways[cell] > 1 || (traits[cell] & FINISH) === 0 || isTerminal(traits[cell])) continue;
      this.#isTip[cell] = 1;
      this.#firstTips[colourOf(traits[cell])]++;
    }
    this.#graph = graph;
    this.#toFinish = toFinish;
    this.#visits = visits;
    this.#ways = ways;
    this.#log = ints(3 * size);
    this.#capacity = visitsByColour(graph, 0, size - 1);
  }

  /** Sets out, on whole floor, on a walk of `steps` moves. False if it is plain that there is none. */
  begin(origin: number, steps: number): boolean {
    const colour = colourOf(this.#graph.traits[origin]);
    this.#lastColour = colour ^ (steps & 1);
    this.#spare[colour] = this.#capacity[colour] - (steps >> 1) - 1;
    this.#spare[1 - colour] = this.#capacity[1 - colour] - ((steps + 1) >> 1);
    this.#tips[colour] = this.#firstTips[colour] - this.#isTip[origin];
    this.#tips[1 - colour] = this.#firstTips[1 - colour];
    return this.#toFinish[origin] !== NONE && this.#toFinish[origin] <= steps && this.#hasSpare();
  }

  /** The untried move to the cell with the fewest ways on, from which a finish may be `left` moves away. */
  tightestMove(head: number, tried: number, left: number): number {
    const { next, traits } = this.#graph;
    const visits = this.#visits;
    const closed = tried | traits[head];
    let best = NONE;
    let bestScore = 2 ** 29;
    for (let move = 0; move < 4; move++) {
      if ((closed & (1 << move)) !== 0) continue;
      const cell = next[head * 4 + move];
      if (cell === NONE || visits[cell] === 0) continue;
      const distance = this.#toFinish[cell];
      const score = this.#ways[cell] * 4 - distance;
      if (distance > left || distance === NONE || score >= bestScore) continue;
      if (distance === 0 && left > 0 && isTerminal(traits[cell])) continue;
      best = move;
      bestScore = score;
    }
    return best;
  }

  /** Uses up a visit of `head` and peels off the dead ends. False if too much is lost. */
  leave(head: number, target: number): boolean {
    const { next, traits, door } = this.#graph;
    const visits = this.#visits;
    const ways = this.#ways;
    const log = this.#log;
    let length = this.logLength;
    visits[head]--;
    log[length++] = 4 * head + VISITED;
    for (let peeled = length - 1; peeled < length; peeled++) {
      if ((log[peeled] & 3) === TIP) continue;
      for (let slot = log[peeled] & ~3, end = slot + 4; slot < end; slot++) {
        const cell = next[slot];
        if (cell === NONE || --ways[cell] > 1 || visits[cell] === 0 || cell === target) continue;
        const trait = traits[cell];
        if ((trait & FINISH) === 0) {
          this.#spare[colourOf(trait)] -= visits[cell];
          for (; visits[cell] > 0; visits[cell]--) log[length++] = 4 * cell + LOST;
        } else if (!isTerminal(trait) && this.#isTip[cell] === 0) {
          this.#isTip[cell] = 1;
          this.#tips[colourOf(trait)]++;
          log[length++] = 4 * cell + TIP;
        }
      }
    }
    this.nodes += length - this.logLength;
    this.logLength = length;
    return this.#hasSpare() && (door === NONE || ways[door] > 0 || target === door);
  }

  /** Undoes all since the log had `length` entries. */
  restore(length: number): void {
    const { next, traits } = this.#graph;
    const ways = this.#ways;
    const log = this.#log;
    for (let at = this.logLength - 1; at >= length; at--) {
      const entry = log[at];
      const cell = entry >> 2;
      if ((entry & 3) === TIP) {
        this.#isTip[cell] = 0;
        this.#tips[colourOf(traits[cell])]--;
        continue;
      }
      this.#visits[cell]++;
      for (let slot = cell * 4, end = slot + 4; slot < end; slot++) {
        const neighbour = next[slot];
        if (neighbour !== NONE) ways[neighbour]++;
      }
      if ((entry & 3) === LOST) this.#spare[colourOf(traits[cell])]++;
    }
    this.logLength = length;
  }

  /** Whether a flood from `head` reaches a finish, and enough visits of each colour for `left` moves. */
  hasRoom(head: number, left: number): boolean {
    const { size, next, traits } = this.#graph;
    const visits = this.#visits;
    this.#flooded ??= ints(2 * size);
    const flooded = this.#flooded;
    const flood = ++this.#floods;
    let tail = size + 1;
    let reached = 0;
    let alike = 0;
    let unlike = 0;
    let isEnough = false;
    flooded[size] = head;
    flooded[head] = flood;
    for (let at = size; at < tail && !isEnough; at++) {
      const here = flooded[at];
      const trait = traits[here];
      reached |= trait;
      if (((trait ^ traits[head]) & BLACK) === 0) alike += visits[here];
      else unlike += visits[here];
      isEnough = (reached & FINISH) !== 0 && alike > left >> 1 && unlike >= (left + 1) >> 1;
      for (let move = 0; move < 4; move++) {
        const cell = next[here * 4 + move];
        if (cell === NONE || visits[cell] === 0 || flooded[cell] === flood || (trait & (1 << move)) !== 0)
          continue;
        flooded[cell] = flood;
        flooded[tail++] = cell;
      }
    }
    this.nodes += ((tail - size) / FLOODED_PER_NODE) | 0;
    return isEnough;
  }

  /** Each tip loses a visit, but for one that ends the walk. */
  #hasSpare(): boolean {
    const last = this.#lastColour;
    const spare = this.#spare;
    const tips = this.#tips;
    return spare[last] >= 0 && spare[last] >= tips[last] - 1 && spare[1 - last] >= tips[1 - last];
  }
}
