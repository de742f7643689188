import { create, Growing } from "../shared/memory";
import { CAP, CLOSE, CUP, OPEN } from "./terms";

// Pieces cannot cross on a planar frontier, so a pairing of its ends is a word of brackets, with a star for each
// end whose piece comes from a terminal. A symbol takes two bits, and the leftmost end has the lowest:
//
//     +-----------+   S
//     |   +---+   |   |
//     (   (   )   )   *

const LEFT: u64 = 1;
const RIGHT: u64 = 2;
const STAR: u64 = 3;
/** The word of a walk that is whole. No piece may be added to it. */
const WHOLE: u64 = (1 as u64) << 63;
/** No list has this word. */
const INVALID: u64 = u64.MAX_VALUE;

/** The pairings of so many ends, ascending. A word's rank is its place in the list. */
@unmanaged
export class Pairings {
  words: Growing<u64>;
  count: i32;

  /** Only `innerStars` of the stars may stand inside brackets. In a tour, a closed cycle counts. */
  static list(ends: i32, stars: i32, innerStars: i32, isTour: bool): Pairings {
    const pairings = create<Pairings>();
    pairings.words = create<Growing<u64>>();
    if (((ends + stars) & 1) === 0) pairings.extend(0, ends, 0, stars, innerStars);
    if (ends === 0 && (isTour || stars === 2)) pairings.push(WHOLE);
    return pairings;
  }

  /** Lists the words that end in `word`, with `left` more symbols before it. */
  extend(word: u64, left: i32, depth: i32, stars: i32, innerStars: i32): void {
    if (depth + stars > left) return;
    if (left === 0) this.push(word);
    if (depth > 0) this.extend((word << 2) | LEFT, left - 1, depth - 1, stars, innerStars);
    this.extend((word << 2) | RIGHT, left - 1, depth + 1, stars, innerStars);
    if (stars > 0 && (depth === 0 || innerStars > 0)) {
      this.extend((word << 2) | STAR, left - 1, depth, stars - 1, innerStars - i32(depth > 0));
    }
  }

  push(word: u64): void {
    this.words.reserve(this.count + 1)[this.count] = word;
    this.count++;
  }

  /** -1 if the word is not listed. */
  rankOf(word: u64): i32 {
    const words = this.words.items;
    let first = 0;
    for (let count = this.count; count > 1; count -= count >> 1) {
      const middle = first + (count >> 1);
      first = select<i32>(middle, first, words[middle] <= word);
    }
    return this.count > 0 && words[first] === word ? first : -1;
  }
}

/** What an action at `place` makes of a word. It is invalid where that leaves a cycle or a walk beside other pieces. */
export function actOn(word: u64, action: i32, place: i32, isTour: bool): u64 {
  if (word === WHOLE) return INVALID;
  if (action === CUP) return insert(insert(word, place, RIGHT), place, LEFT);
  if (action === CAP) return join(word, place, isTour);
  const starred = insert(word, place, STAR);
  return action >= OPEN && action < CLOSE ? starred : join(starred, place, isTour);
}

/** Joins the ends at `place` and the next. Their mates become each other's. */
function join(word: u64, place: i32, isTour: bool): u64 {
  const one = symbolAt(word, place);
  const other = symbolAt(word, place + 1);
  const isWalk = one === STAR && other === STAR;
  if (isWalk || (one === LEFT && other === RIGHT))
    return word >> 4 === 0 && (isWalk || isTour) ? WHOLE : INVALID;
  if (one !== RIGHT || other !== LEFT) {
    // One mate changes: that of the bracket beside a star, or else that of the inner bracket.
    const mate = mateOf(word, one === STAR || (one === LEFT && other === LEFT) ? place + 1 : place);
    word ^= (symbolAt(word, mate) ^ max(one, other)) << (2 * mate);
  }
  return below(word, place) | ((word >> (2 * place + 4)) << (2 * place));
}

function mateOf(word: u64, place: i32): i32 {
  const bracket = symbolAt(word, place);
  for (let depth = 1; depth > 0; ) {
    place += bracket === LEFT ? 1 : -1;
    if (symbolAt(word, place) !== STAR) depth += symbolAt(word, place) === bracket ? 1 : -1;
  }
  return place;
}

function insert(word: u64, place: i32, symbol: u64): u64 {
  return below(word, place) | ((((word >> (2 * place)) << 2) | symbol) << (2 * place));
}

function symbolAt(word: u64, place: i32): u64 {
  return (word >> (2 * place)) & 3;
}

function below(word: u64, place: i32): u64 {
  return word & (((1 as u64) << (2 * place)) - 1);
}
