import { CAP, CLOSE, CUP, OPEN } from "../../kernels/ranked/terms.js";

/**
 * The ways in which the ends on a planar frontier can be paired. Pieces cannot cross, so a pairing is a word of
 * brackets, with a star for each end whose piece comes from a terminal:
 *
 *     +-----------+   S
 *     |   +---+   |   |
 *     (   (   )   )   *
 *
 * A terminal that lies on the outer face cannot be enclosed. Leaving out those words saves two thirds of them.
 */
export interface Family {
  readonly stars: number;
  /** How many of the stars may stand inside brackets. */
  readonly innerStars: number;
  /** Whether a closed cycle counts. */
  readonly isTour: boolean;
}

/** The word of a walk that is whole. No piece may be added to it. */
const WHOLE = "!";

/** The words of a family with so many ends, in the order of their ranks. `WHOLE` is the last. */
export function pairingsOf({ stars, innerStars, isTour }: Family, ends: number): string[] {
  if (ends === 0) return isTour ? ["", WHOLE] : [[""], [], [WHOLE]][stars];
  const words: string[] = [];
  const extend = (word: string, depth: number, starsLeft: number, innerLeft: number): void => {
    const left = ends - word.length;
    if (depth + starsLeft > left) return;
    if (left === 0) words.push(word);
    extend(`${word}(`, depth + 1, starsLeft, innerLeft);
    if (depth > 0) extend(`${word})`, depth - 1, starsLeft, innerLeft);
    if (starsLeft > 0 && (depth === 0 || innerLeft > 0)) {
      extend(`${word}*`, depth, starsLeft - 1, innerLeft - Math.sign(depth));
    }
  };
  if ((ends - stars) % 2 === 0) extend("", 0, stars, innerStars);
  return words;
}

/** The number of those words, without listing them. */
export function countPairings({ stars, innerStars }: Family, ends: number): number {
  if (ends === 0) return 1 - (stars % 2);
  if (innerStars === 0) return ballot(ends, stars);
  if (innerStars === stars) return binomial(ends, stars) * ballot(ends - stars, 0);
  return ends * ballot(ends - 1, 1) - ballot(ends, 2);
}

/** What an action at `place` makes of a word. Undefined where that leaves a cycle or a walk beside other pieces. */
export function actOn(word: string, action: number, place: number, isTour: boolean): string | undefined {
  if (word === WHOLE) return undefined;
  if (action === CUP) return `${word.slice(0, place)}()${word.slice(place)}`;
  if (action === CAP) return join(word, place, isTour);
  const starred = `${word.slice(0, place)}*${word.slice(place)}`;
  return action >= OPEN && action < CLOSE ? starred : join(starred, place, isTour);
}

/** Joins the ends at `place` and the next. Their mates become each other's. */
function join(word: string, place: number, isTour: boolean): string | undefined {
  const [before, pair, after] = [word.slice(0, place), word.slice(place, place + 2), word.slice(place + 2)];
  if (pair === "**" || pair === "()") return word === pair && (isTour || pair === "**") ? WHOLE : undefined;
  if (pair === ")(") return before + after;
  // One mate changes: that of the bracket beside a star, or else that of the inner bracket.
  const mate = mateOf(word, word[place] === "*" || pair === "((" ? place + 1 : place);
  const symbol = pair.includes("*") ? "*" : word[place];
  const changed = word.slice(0, mate) + symbol + word.slice(mate + 1);
  return changed.slice(0, place) + changed.slice(place + 2);
}

function mateOf(word: string, place: number): number {
  const heading = word[place] === "(" ? 1 : -1;
  let at = place;
  for (let depth = 1; depth > 0; ) {
    at += heading;
    if (word[at] !== "*") depth += word[at] === word[place] ? 1 : -1;
  }
  return at;
}

/** The words with `stars` stars, none of them inside brackets. */
function ballot(ends: number, stars: number): number {
  if (ends < stars || (ends - stars) % 2 !== 0) return 0;
  return (binomial(ends + 1, (ends - stars) / 2) * (stars + 1)) / (ends + 1);
}

function binomial(n: number, k: number): number {
  let product = 1;
  for (let i = 0; i < k; i++) product = (product * (n - i)) / (i + 1);
  return product;
}
