import { EAST, SOUTH } from "../../maze/grid.js";
import { type BlindProblem, endOf } from "../problem.js";
import { Crowd } from "./crowd.js";
import { Router } from "./router.js";
import type { PlanBoard, Workspace } from "./workspace.js";

/** A maze whose routes go straight for this long is swept by sliding everybody into corners. */
const LONG_RUN = 32;

/** Makes plans by steering one runner at a time, while the others drift along. */
export class Greedy {
  readonly crowd: Crowd;
  readonly router: Router;
  readonly #problem: BlindProblem;
  readonly #board: PlanBoard;

  constructor(workspace: Workspace) {
    this.crowd = new Crowd(workspace);
    this.router = new Router(workspace);
    this.#problem = workspace.problem;
    this.#board = workspace.board;
  }

  /**
   * A plan that begins with `opening` and works. It goes on the board if it is the shortest yet. This fails
   * only where runners must gather on doors in several pieces of the maze.
   */
  *complete(opening: Uint8Array): Generator<void, Uint8Array | undefined> {
    const crowd = this.crowd;
    crowd.restart();
    yield* crowd.follow(opening);
    if (opening.length === 0 && !crowd.isDone) yield* this.#sweep();
    while (!crowd.isDone) if (!(yield* this.#collectNearest())) return undefined;
    const plan = crowd.copyPlan();
    if (plan.length < (this.#board.best()?.length ?? Infinity)) this.#board.offer(plan);
    return plan;
  }

  /** Thins out the crowd in one go, in the mazes where runners are slow to meet by chance. */
  *#sweep(): Generator<void> {
    const { kind, next, distance } = this.#problem;
    const crowd = this.crowd;
    const router = this.router;
    const walker = crowd.cells[0];
    const fromWalker = kind === "escape" ? undefined : yield* router.distancesFrom(walker);
    const route = fromWalker
      ? router.climb(crowd.farthest(fromWalker), fromWalker)
      : router.descend(walker, distance);
    if (isCorridor(next, walker, route)) {
      // Runners cannot pass each other, so those ahead end where this one does.
      crowd.forgetAlong(walker, route);
      yield* crowd.follow(route);
    } else if (route.length > LONG_RUN * countRuns(route)) yield* this.#slideIntoCorners();
  }

  /** Slides everybody into one corner and then the opposite one, for as long as that merges many. */
  *#slideIntoCorners(): Generator<void> {
    const { size, grid } = this.#problem;
    const crowd = this.crowd;
    let moves = new Uint8Array(grid.cols + grid.rows - 2).fill(EAST).fill(SOUTH, grid.cols - 1);
    for (let before = Infinity; 4 * Math.sqrt(size) < crowd.count && crowd.count < 0.75 * before; ) {
      before = crowd.count;
      yield* crowd.follow(moves);
      moves = moves.map((move) => 3 - move);
    }
  }

  /** Takes the first runner to the nearest other runner or exit or, if it is the last one, to a door. */
  *#collectNearest(): Generator<void, boolean> {
    const { kind, distance } = this.#problem;
    const crowd = this.crowd;
    const walker = crowd.cells[0];
    if (crowd.count > 1) {
      const isWorthGoingTo = (cell: number): boolean =>
        crowd.has(cell) || (kind === "escape" && distance[cell] === 1);
      const found = yield* this.router.nearest(walker, isWorthGoingTo);
      if (found !== undefined && crowd.has(found.cell))
        return yield* this.#chase(walker, found.cell, found.route);
      if (kind !== "escape") return false;
    }
    yield* crowd.follow(this.router.descend(walker, distance));
    return true;
  }

  /**
   * One runner walks to where another stood, until they meet or that one leaves. The gap never grows, and it
   * stays the same only if the quarry shifts by the same offset again, which cannot go on for ever.
   */
  *#chase(from: number, to: number, firstRoute: Uint8Array): Generator<void, boolean> {
    const { next, size } = this.#problem;
    let chaser = from;
    let quarry = to;
    for (let route: Uint8Array | undefined = firstRoute; route; ) {
      route = this.router.runOn(chaser, route);
      yield* this.crowd.follow(route);
      chaser = endOf(next, chaser, route);
      quarry = endOf(next, quarry, route);
      if (quarry === chaser || quarry === size) break;
      route = (yield* this.router.nearest(chaser, (cell) => cell === quarry))?.route;
    }
    return true;
  }
}

/** Whether `route` passes no fork, and ends outside or in a dead end. */
function isCorridor(next: Int32Array, start: number, route: Uint8Array): boolean {
  let ways = 0;
  for (let i = 0, cell = start; i < route.length && ways <= 2; i++) {
    cell = next[4 * cell + route[i]];
    ways = 0;
    for (let move = 0; move < 4; move++) if (next[4 * cell + move] !== cell) ways++;
  }
  return ways <= 1;
}

function countRuns(moves: Uint8Array): number {
  let runs = 1;
  for (let i = 1; i < moves.length; i++) if (moves[i] !== moves[i - 1]) runs++;
  return runs;
}
