// The semiring of counts by length: a state has a polynomial.

import { SPAN_WORK, VECTOR_WORK } from "../shared/join-work";
import { create, Growing } from "../shared/memory";
import { Join } from "./join";
import { Accumulator, CARRY_ROWS, Polynomial } from "./polynomial";
import { DROPPED, Problem } from "./problem";
import { RemainingMoves } from "./remaining";
import { NONE } from "./state";
import { Table } from "./table";
import { Transitions } from "./transitions";

/** A vector that begins in a polynomial may end this far past it. */
const SPARE_BYTES = 16;
/** So many products of two bytes take as long as finding a transition. */
const PRODUCTS_PER_TRANSITION = 1000;

@unmanaged
export class Histograms {
  problem: Problem;
  accumulator: Accumulator;
  /** The transitions into each state of a group form a list. */
  firstInto: Growing<i32>;
  nextInto: Growing<i32>;

  static create(problem: Problem): Histograms {
    const histograms = create<Histograms>();
    histograms.problem = problem;
    histograms.accumulator = Accumulator.create();
    histograms.firstInto = create<Growing<i32>>();
    histograms.nextInto = create<Growing<i32>>();
    return histograms;
  }

  static fillLeaf(problem: Problem, leaf: Table, moves: i32): void {
    for (let state = 0; state < 2; state++) {
      const one = changetype<Polynomial>(
        leaf.store.reserve(problem.pages, Polynomial.bytes(1, 1) + SPARE_BYTES),
      );
      one.shortest = state === 0 ? moves : 0;
      one.terms = one.rows = 1;
      store<u32>(one.rowAt(0), 1);
      leaf.store.advance(Polynomial.bytes(1, 1) as i32);
      leaf.values.reserve(2)[state] = changetype<usize>(one);
    }
  }

  /** What the products of a join add to its `load`. */
  static loadOf(join: Join): i64 {
    const products = (join.left.store.bytes * join.right.store.bytes * join.fanOut) / (join.right.size + 1);
    return (products / PRODUCTS_PER_TRANSITION) as i64;
  }

  /** Lists the transitions of a group by their targets. */
  beginGroup(transitions: Transitions): void {
    const result = transitions.result;
    const firstState = transitions.firstState;
    const firstInto = this.firstInto.reserve(result.size - firstState);
    const nextInto = this.nextInto.reserve(transitions.count);
    for (let place = 0; place < result.size - firstState; place++) firstInto[place] = NONE;
    for (let transition = 0; transition < transitions.count; transition++) {
      const place = transitions.targets.items[transition] - firstState;
      nextInto[transition] = firstInto[place];
      firstInto[place] = transition;
    }
    result.values.reserve(result.size);
  }

  /** Gives the next state the lengths that it has and that can still matter. Returns the work of that. */
  addState(transitions: Transitions, state: i32, remaining: RemainingMoves): f64 {
    const result = transitions.result;
    const first = this.firstInto.items[state - transitions.firstState];
    const nextInto = this.nextInto.items;
    // The stride is 1 or 2.
    const spacing = this.problem.stride - 1;
    let shortest = i32.MAX_VALUE;
    let longest = 0;
    let rows = 0;
    for (let transition = first; transition !== NONE; transition = nextInto[transition]) {
      const left = inline.always(leftOf(transitions, transition));
      const right = inline.always(rightOf(transitions, transition));
      const least = left.shortest + right.shortest;
      shortest = min(shortest, least);
      longest = max(longest, least + ((left.terms + right.terms - 2) << spacing));
      rows = max(rows, left.rows + right.rows + CARRY_ROWS);
    }
    // Each move fewer loses 2 more.
    const slack = (this.problem.allowedLoss - result.losses.items[state]) >> 1;
    if (longest - shortest > slack) shortest = longest - (slack & ~spacing);
    const terms = ((remaining.mostMoves(state, longest) - shortest) >> spacing) + 1;
    if (terms <= 0) {
      result.losses.items[state] = DROPPED;
      return SPAN_WORK;
    }
    const target = changetype<Polynomial>(
      result.store.reserve(this.problem.pages, Polynomial.bytes(terms, rows) + SPARE_BYTES),
    );
    target.shortest = shortest;
    target.terms = terms;
    const accumulator = this.accumulator;
    accumulator.vectors = 0;
    const only = inline.always(leftOf(transitions, first));
    const factor = inline.always(rightOf(transitions, first));
    if (nextInto[first] === NONE && factor.isOne() && terms === only.terms) accumulator.copy(target, only);
    else {
      accumulator.begin(target, rows);
      for (let transition = first; transition !== NONE; transition = nextInto[transition]) {
        const left = inline.always(leftOf(transitions, transition));
        const right = inline.always(rightOf(transitions, transition));
        accumulator.addProduct(left, right, (left.shortest + right.shortest - shortest) >> spacing);
      }
      accumulator.finish();
    }
    result.store.advance(Polynomial.bytes(terms, target.rows) as i32);
    result.values.items[state] = changetype<usize>(target);
    return SPAN_WORK + VECTOR_WORK * accumulator.vectors;
  }
}

function polynomialOf(table: Table, state: i32): Polynomial {
  return changetype<Polynomial>(table.values.items[state] as usize);
}

function leftOf(transitions: Transitions, transition: i32): Polynomial {
  const table = transitions.left;
  const state = transitions.lefts.items[transition];
  return inline.always(polynomialOf(table, state));
}

function rightOf(transitions: Transitions, transition: i32): Polynomial {
  const table = transitions.right;
  const state = transitions.rights.items[transition];
  return inline.always(polynomialOf(table, state));
}
