import { ints } from "./arrays.js";

/** Two claims that cannot both be true. It means a fault in wayout, and is never turned into a result. */
export class Contradiction extends Error {
  override readonly name = "Contradiction";
}

/** The length of an answer, after following it through the model. Undefined where it breaks a rule. */
export type Replay<Answer> = (answer: Answer) => number | undefined;

/** The lengths that an answer could have at first sight: `least`, `least + stride`, … up to `most`. */
export interface LengthRange {
  readonly least: number;
  readonly most: number;
  readonly stride: number;
}

const OPEN = 0;
const FOUND = 1;
const REFUTED = 2;

/**
 * What is known of a problem's answers, be they plans or walks: a verdict on each length, and the shortest
 * and longest answers at hand. Every claim passes through here, and is checked against all the others.
 */
export class Incumbent<Answer> {
  /** No answer is shorter than `least` or longer than `most`. They cross where there is none. */
  least: number;
  most: number;
  readonly stride: number;
  shortest: Answer | undefined;
  longest: Answer | undefined;
  /** The lengths of those two. */
  shortestLength = Infinity;
  longestLength = -Infinity;
  readonly #replay: Replay<Answer>;
  readonly #first: number;
  /** For each length of the range, in order, as far as any has a verdict of its own. */
  #verdicts = ints(0);
  #leastFound = Infinity;
  #mostFound = -Infinity;

  constructor(replay: Replay<Answer>, { least, most, stride }: LengthRange) {
    this.#replay = replay;
    this.#first = this.least = least;
    this.most = most;
    this.stride = stride;
  }

  isFound(length: number): boolean {
    return this.#verdictOn(length) === FOUND;
  }

  isRefuted(length: number): boolean {
    return this.#verdictOn(length) === REFUTED;
  }

  /** Replays an answer, keeps it if it is the shortest or longest yet, and gives its length. */
  offer(answer: Answer): number {
    const length = this.#replay(answer);
    if (length === undefined) throw new Contradiction("a method gave an answer that does not replay");
    this.confirm(length);
    if (length < this.shortestLength) [this.shortest, this.shortestLength] = [answer, length];
    if (length > this.longestLength) [this.longest, this.longestLength] = [answer, length];
    return length;
  }

  /** Records a proof that some answer has this length. */
  confirm(length: number): void {
    if (this.isRefuted(length)) throw bothFoundAndRefuted(length);
    this.#record(length, FOUND);
    this.#leastFound = Math.min(this.#leastFound, length);
    this.#mostFound = Math.max(this.#mostFound, length);
  }

  /** Records a proof that no answer has this length. */
  refute(length: number): void {
    if (this.isFound(length)) throw bothFoundAndRefuted(length);
    if (this.isRefuted(length)) return;
    this.#record(length, REFUTED);
    this.#tighten();
  }

  /** Records a proof that no answer is shorter than `bound`. `Infinity` says that there is none. */
  refuteBelow(bound: number): void {
    if (bound > this.#leastFound) throw bothFoundAndRefuted(this.#leastFound);
    if (bound <= this.least) return;
    this.least = this.#first + Math.ceil((bound - this.#first) / this.stride) * this.stride;
    this.#tighten();
  }

  /** Records a proof that no answer is longer than `bound`, which may have a fraction. */
  refuteAbove(bound: number): void {
    if (bound < this.#mostFound) throw bothFoundAndRefuted(this.#mostFound);
    if (bound >= this.most) return;
    this.most = this.#first + Math.floor((bound - this.#first) / this.stride) * this.stride;
    this.#tighten();
  }

  #verdictOn(length: number): number {
    const place = (length - this.#first) / this.stride;
    if (length < this.least || length > this.most || !Number.isInteger(place)) return REFUTED;
    return place < this.#verdicts.length ? this.#verdicts[place] : OPEN;
  }

  #record(length: number, verdict: number): void {
    const place = (length - this.#first) / this.stride;
    if (place >= this.#verdicts.length) {
      const larger = ints(Math.min(2 * place, (this.most - this.#first) / this.stride) + 1);
      larger.set(this.#verdicts);
      this.#verdicts = larger;
    }
    this.#verdicts[place] = verdict;
  }

  #tighten(): void {
    const isRefutedWithin = (length: number): boolean =>
      this.least <= this.most && Number.isFinite(length) && this.isRefuted(length);
    while (isRefutedWithin(this.most)) this.most -= this.stride;
    while (isRefutedWithin(this.least)) this.least += this.stride;
  }
}

function bothFoundAndRefuted(length: number): Contradiction {
  return new Contradiction(`the length ${length} was both found and refuted`);
}
