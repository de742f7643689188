/**
 * Looks for a second covering walk, by choosing edges as a solver of Slitherlink would. A hub joined to the
 * start and to each possible end makes every covering walk a Hamiltonian cycle.
 *
 * Cell c owns the edges 3c (east), 3c + 1 (south) and 3c + 2 (to the hub). A state is one array:
 *
 *     | each edge: OFF, OPEN or ON | each vertex: edges not OFF | edges ON | far end of its piece | edges to go |
 */

const [OFF, OPEN, ON] = [0, 1, 2];
const NONE = -1;

export class RivalSearch {
  /** The work done so far, in vertices visited. */
  work = 0;
  readonly #cols: number;
  readonly #hub: number;
  readonly #freeEnd: boolean;
  readonly #edgesAt: number[][];
  readonly #farEnd: Int32Array;
  /** Where the parts of a state begin. */
  readonly #usable: number;
  readonly #degree: number;
  readonly #mate: number;
  readonly #toGo: number;
  readonly #states: Int16Array[] = [];
  readonly #changed: number[] = [];
  #state: Int16Array;
  #walk: readonly number[] = [];
  #branchesLeft = 0;

  constructor(rows: number, cols: number, freeEnd: boolean) {
    const hub = rows * cols;
    this.#cols = cols;
    this.#hub = hub;
    this.#freeEnd = freeEnd;
    this.#farEnd = new Int32Array(3 * hub).fill(NONE);
    this.#edgesAt = Array.from({ length: hub + 1 }, () => []);
    for (let cell = 0; cell < hub; cell++) {
      const ends = [(cell + 1) % cols > 0 ? cell + 1 : NONE, cell + cols < hub ? cell + cols : NONE, hub];
      for (const [kind, other] of ends.entries()) {
        if (other === NONE) continue;
        this.#farEnd[3 * cell + kind] = other;
        for (const vertex of [cell, other]) this.#edgesAt[vertex].push(3 * cell + kind);
      }
    }
    this.#usable = 3 * hub;
    this.#degree = this.#usable + hub + 1;
    this.#mate = this.#degree + hub + 1;
    this.#toGo = this.#mate + hub + 1;
    this.#state = this.#stateAt(0);
  }

  /**
   * Whether it is proven, within `maxBranches`, that every walk over just the cells of `walk` has its moves from
   * `walk[first]` to `walk[last]`. An index past either end stands for the hub. The walk has three cells or more.
   */
  isForced(walk: readonly number[], first: number, last: number, maxBranches: number): boolean {
    this.#branchesLeft = maxBranches;
    this.#lay(walk);
    for (let index = first; index < last; index++) {
      const edge = this.#edgeBetween(walk[index] ?? this.#hub, walk[index + 1] ?? this.#hub);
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

  #lay(walk: readonly number[]): void {
    const state = this.#stateAt(0).fill(0);
    const hub = this.#hub;
    const open = (edge: number): void => {
      state[edge] = OPEN;
      state[this.#usable + ((edge / 3) | 0)]++;
      state[this.#usable + this.#farEnd[edge]]++;
    };
    state.fill(NONE, this.#mate, this.#toGo);
    for (const cell of walk) state[this.#mate + cell] = cell;
    state[this.#mate + hub] = hub;
    state[this.#toGo] = walk.length + 1;
    this.#changed.length = 0;
    for (let index = 0; index < walk.length; index++) {
      const cell = walk[index];
      const left = walk.length - 1 - index;
      for (let edge = 3 * cell; edge < 3 * cell + 2; edge++) {
        if (this.#farEnd[edge] !== NONE && state[this.#mate + this.#farEnd[edge]] !== NONE) open(edge);
      }
      // A walk alternates between the colours of a chessboard, so its length fixes the colour of its end.
      if (index === 0 || left === 0 || (this.#freeEnd && left % 2 === 0)) open(3 * cell + 2);
      this.#changed.push(cell);
    }
    this.#state = state;
    this.#walk = walk;
    this.#turnOn(3 * walk[0] + 2);
    this.#propagate();
  }

  #edgeBetween(one: number, other: number): number {
    const cell = Math.min(one, other);
    const far = Math.max(one, other);
    const edge = 3 * cell + (far === this.#hub ? 2 : Number(far - cell === this.#cols));
    return this.#farEnd[edge] === far ? edge : NONE;
  }

  #turnOff(edge: number): void {
    const [one, other] = [(edge / 3) | 0, this.#farEnd[edge]];
    this.#state[edge] = OFF;
    this.#state[this.#usable + one]--;
    this.#state[this.#usable + other]--;
    this.#changed.push(one, other);
  }

  /** False if a vertex gets a third edge, or a cycle closes too soon. */
  #turnOn(edge: number): boolean {
    const state = this.#state;
    const [one, other] = [(edge / 3) | 0, this.#farEnd[edge]];
    if (++state[this.#degree + one] > 2 || ++state[this.#degree + other] > 2) return false;
    state[edge] = ON;
    const toGo = --state[this.#toGo];
    const [head, tail] = [state[this.#mate + one], state[this.#mate + other]];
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
    for (let vertex = changed.pop(); vertex !== undefined; vertex = changed.pop()) {
      this.work++;
      const usable = state[this.#usable + vertex];
      const degree = state[this.#degree + vertex];
      if (usable < 2) return false;
      if (usable === degree || (usable > 2 && degree < 2)) continue;
      for (const edge of this.#edgesAt[vertex]) {
        if (state[edge] !== OPEN) continue;
        if (degree === 2) this.#turnOff(edge);
        else if (!this.#turnOn(edge)) return false;
      }
    }
    return true;
  }

  /** An open edge at the vertex that has fewest, and among those at the nearest to `near`. */
  #edgeToDecide(near: number): number {
    const state = this.#state;
    const cols = this.#cols;
    const [row, col] = [(near / cols) | 0, near % cols];
    let best = this.#hub;
    let least = Infinity;
    for (const cell of this.#walk) {
      const degree = state[this.#degree + cell];
      if (degree === 2) continue;
      const distance = Math.abs(((cell / cols) | 0) - row) + Math.abs((cell % cols) - col);
      const cost = 4 * (state[this.#usable + cell] - degree) + distance;
      if (cost < least) [best, least] = [cell, cost];
    }
    return this.#edgesAt[best].find((edge) => state[edge] === OPEN) as number;
  }

  /** Whether a cycle lacks `edge`, or the search runs out of branches. Leaves the state at `depth` as it is. */
  #mayFinishWithout(edge: number, depth: number): boolean {
    this.#state = this.#stateAt(depth + 1);
    this.#state.set(this.#states[depth]);
    this.#turnOff(edge);
    let isPossible = this.#propagate();
    for (let last = edge; isPossible; ) {
      if (this.#state[this.#toGo] === 0 || --this.#branchesLeft < 0) return true;
      last = this.#edgeToDecide((last / 3) | 0);
      if (this.#mayFinishWithout(last, depth + 1)) return true;
      isPossible = this.#turnOn(last) && this.#propagate();
    }
    this.#changed.length = 0;
    this.#state = this.#states[depth];
    return false;
  }
}
