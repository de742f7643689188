import { type GraphParts, NONE } from "../../model/graph.js";

// Looks for a walk over all of some cells by deciding edges, with the forcing rules of Rubin (1974), and
// branching where contradictions have been (Boussemart, Hemery, Lecoutre and Sais, 2004). A hub that is joined
// to the start and to each possible end makes every such walk a Hamiltonian cycle.
//
// Cell c owns the edges 3c (east), 3c + 1 (south) and 3c + 2 (to the hub). A state is one array:
//
//     | each edge: OFF, OPEN or ON | each vertex: edges not OFF | edges ON | far end of its piece | edges to go |

const [OFF, OPEN, ON] = [0, 1, 2];
/** In choosing where to branch, one more open edge counts as this many cells of distance. */
const EDGE_COST = 6;

/** For up to 32,000 cells, each entered once, with passages that lead both ways. */
export class HamiltonianSearch {
  /** The work done so far, in vertices visited. */
  work = 0;
  readonly #hub: number;
  readonly #rows: Int32Array;
  readonly #cols: Int32Array;
  readonly #edgesAt: number[][];
  readonly #farEnd: Int32Array;
  /** How often each vertex has been the place of a contradiction. */
  readonly #conflicts: Int32Array;
  /** Where the parts of a state begin. */
  readonly #usable: number;
  readonly #degree: number;
  readonly #mate: number;
  readonly #toGo: number;
  readonly #states: Int16Array[] = [];
  readonly #changed: number[] = [];
  #state: Int16Array;
  #cells: readonly number[] = [];
  #branchesLeft = 0;

  constructor({ next, gridCell, cols }: Pick<GraphParts, "next" | "gridCell" | "cols">) {
    const hub = gridCell.length;
    this.#hub = hub;
    this.#rows = gridCell.map((cell) => cell / cols);
    this.#cols = gridCell.map((cell) => cell % cols);
    this.#farEnd = new Int32Array(3 * hub + 3).fill(NONE);
    this.#edgesAt = Array.from({ length: hub + 1 }, () => []);
    for (let edge = 0; edge < 3 * hub; edge++) {
      const cell = (edge / 3) | 0;
      const other = edge % 3 === 2 ? hub : next[4 * cell + 2 * (edge % 3)];
      this.#farEnd[edge] = other;
      if (other === NONE) continue;
      this.#edgesAt[cell].push(edge);
      this.#edgesAt[other].push(edge);
    }
    this.#conflicts = new Int32Array(hub + 1);
    this.#usable = 3 * hub;
    this.#degree = this.#usable + hub + 1;
    this.#mate = this.#degree + hub + 1;
    this.#toGo = this.#mate + hub + 1;
    this.#state = this.#stateAt(0);
  }

  /**
   * Asks about the walks over three or more `cells` that begin on the first, and end on one whose index `isEnd`.
   * False if there is plainly none.
   */
  lay(cells: readonly number[], isEnd: (index: number) => boolean): boolean {
    const state = this.#stateAt(0).fill(0);
    const hub = this.#hub;
    state.fill(NONE, this.#mate, this.#toGo);
    for (const cell of cells) state[this.#mate + cell] = cell;
    state[this.#mate + hub] = hub;
    state[this.#toGo] = cells.length + 1;
    this.#changed.length = 0;
    this.#changed.push(hub);
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      const end = 3 * cell + (index === 0 || isEnd(index) ? 3 : 2);
      for (let edge = 3 * cell; edge < end; edge++) {
        const other = this.#farEnd[edge];
        if (other === NONE || state[this.#mate + other] === NONE) continue;
        state[edge] = OPEN;
        state[this.#usable + cell]++;
        state[this.#usable + other]++;
      }
      this.#changed.push(cell);
    }
    this.#state = state;
    this.#cells = cells;
    this.#conflicts.fill(0);
    return this.#turnOn(3 * cells[0] + 2) && this.#propagate();
  }

  /**
   * One of the walks. Null where there is none, and undefined if `maxBranches` were not enough to tell. Another
   * call begins afresh, at the places where this one met contradictions.
   */
  find(maxBranches: number): Int32Array | null | undefined {
    this.#branchesLeft = maxBranches;
    this.#state = this.#stateAt(1);
    this.#state.set(this.#states[0]);
    if (!this.#mayFinish(this.#cells[0], 1)) return null;
    if (this.#state[this.#toGo] > 0) return undefined;
    const walk = new Int32Array(this.#cells.length).fill(this.#cells[0]);
    for (let index = 1, last = 3 * walk[0] + 2; index < walk.length; index++) {
      last = this.#edgesAt[walk[index - 1]].find(
        (edge) => edge !== last && this.#state[edge] === ON,
      ) as number;
      walk[index] = ((last / 3) | 0) + this.#farEnd[last] - walk[index - 1];
    }
    return walk;
  }

  /**
   * Where the cells were laid in the order of a walk: whether it is proven, within `maxBranches`, that every
   * walk has its moves from index `first` to `last`. An index past either end stands for the hub.
   */
  isForced(first: number, last: number, maxBranches: number): boolean {
    this.#branchesLeft = maxBranches;
    for (let index = first; index < last; index++) {
      const edge = this.#edgeBetween(this.#cells[index] ?? this.#hub, this.#cells[index + 1] ?? this.#hub);
      if (this.#state[edge] === ON) continue;
      if (this.#mayFinishWithout(edge, 0)) return false;
      this.#turnOn(edge);
      this.#propagate();
    }
    return true;
  }

  #stateAt(depth: number): Int16Array {
    this.#states[depth] ??= new Int16Array(this.#toGo + 1);
    return this.#states[depth];
  }

  #edgeBetween(one: number, other: number): number {
    for (let kind = 0; kind < 3; kind++) {
      if (this.#farEnd[3 * one + kind] === other) return 3 * one + kind;
      if (this.#farEnd[3 * other + kind] === one) return 3 * other + kind;
    }
    return NONE;
  }

  #turnOff(edge: number): void {
    const one = (edge / 3) | 0;
    const other = this.#farEnd[edge];
    this.#state[edge] = OFF;
    this.#state[this.#usable + one]--;
    this.#state[this.#usable + other]--;
    this.#changed.push(one, other);
  }

  /** False if a vertex gets a third edge, or a cycle closes too soon. */
  #turnOn(edge: number): boolean {
    const state = this.#state;
    const one = (edge / 3) | 0;
    const other = this.#farEnd[edge];
    if (++state[this.#degree + one] > 2 || ++state[this.#degree + other] > 2) return false;
    state[edge] = ON;
    const toGo = --state[this.#toGo];
    const head = state[this.#mate + one];
    const tail = state[this.#mate + other];
    if (head === other) return toGo === 0;
    state[this.#mate + head] = tail;
    state[this.#mate + tail] = head;
    const closing = this.#edgeBetween(head, tail);
    if (toGo > 1 && closing !== NONE && state[closing] === OPEN) this.#turnOff(closing);
    this.#changed.push(one, other);
    return true;
  }

  /** Gives each vertex exactly two edges, as far as that leaves no choice. False at a contradiction. */
  #propagate(): boolean {
    const state = this.#state;
    const changed = this.#changed;
    while (changed.length > 0) {
      const vertex = changed.pop() as number;
      const usable = state[this.#usable + vertex];
      const degree = state[this.#degree + vertex];
      const edges = this.#edgesAt[vertex];
      let isPossible = usable >= 2;
      this.work++;
      if (usable > degree && (usable === 2 || degree === 2)) {
        for (let i = 0; i < edges.length && isPossible; i++) {
          if (state[edges[i]] !== OPEN) continue;
          if (degree === 2) this.#turnOff(edges[i]);
          else isPossible = this.#turnOn(edges[i]);
        }
      }
      if (isPossible) continue;
      this.#conflicts[vertex]++;
      changed.length = 0;
      return false;
    }
    return true;
  }

  /** An open edge at a vertex that has few, lies near the cell `near`, and has seen contradictions. */
  #edgeToDecide(near: number): number {
    const state = this.#state;
    const cells = this.#cells;
    let best = this.#hub;
    let least = Infinity;
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i];
      const degree = state[this.#degree + cell];
      if (degree === 2) continue;
      const distance =
        Math.abs(this.#rows[cell] - this.#rows[near]) + Math.abs(this.#cols[cell] - this.#cols[near]);
      const cost =
        (EDGE_COST * (state[this.#usable + cell] - degree) + distance) / (1 + this.#conflicts[cell]);
      if (cost >= least) continue;
      best = cell;
      least = cost;
    }
    return this.#edgesAt[best].find((edge) => state[edge] === OPEN) as number;
  }

  /** Whether the state at `depth` leads to a cycle, or the search runs out of branches. It changes that state. */
  #mayFinish(near: number, depth: number): boolean {
    for (let cell = near; this.#state[this.#toGo] > 0 && --this.#branchesLeft >= 0; ) {
      const edge = this.#edgeToDecide(cell);
      if (this.#mayFinishWithout(edge, depth)) return true;
      if (!(this.#turnOn(edge) && this.#propagate())) return false;
      cell = (edge / 3) | 0;
    }
    return true;
  }

  /** The same without `edge`. If false, it leaves the state as it was. */
  #mayFinishWithout(edge: number, depth: number): boolean {
    this.#state = this.#stateAt(depth + 1);
    this.#state.set(this.#states[depth]);
    this.#turnOff(edge);
    if (this.#propagate() && this.#mayFinish((edge / 3) | 0, depth + 1)) return true;
    this.#state = this.#states[depth];
    return false;
  }
}
