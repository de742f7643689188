import { edgesAt } from "../../../model/contraction.js";
import { randomBelow } from "../../../run/random.js";
import { findOddSums, type OddSum, type ParityRow } from "./odd.js";
import { type Cut, degreeRow, evaluate, type Row, RowSum, rowOf, type Setting, TOLERANCE } from "./rows.js";

// Zero-half cuts (Caprara and Fischetti, 1996), found by elimination modulo 2 (Koster, Zymolka and Kutschka, 2009).

/** Each rank halves the finest weight, which must not fall below `FINEST_WEIGHT`. */
const MAX_RANK = 3;
const MAX_WEIGHT = 0.9;
/** The elimination is cubic at worst, so it takes one square of the floor at a time, with sides of this many cells. */
const SQUARE = 80;
/** Terms whose sizes differ by less than this are eliminated in random order, so that each round finds other cuts. */
const SHUFFLE = 0.05;
const WORK_PER_ROW = 3e-3;
const MAX_TERMS = 1000;
/** Keeps all sums of weights far inside the range where they are exact. */
const MAX_FACTOR = 16;
/** Sums that are mostly made of rows already used this often would repeat what other cuts say. */
const MAX_USES = 4;

interface Square {
  readonly junctions: number[];
  readonly cuts: Cut[];
}

interface System {
  readonly sources: readonly Cut[];
  readonly rows: readonly ParityRow[];
  readonly plainRows: number;
  readonly sizes: Float64Array;
}

/**
 * Add up some equations and cuts, and for each unknown u with an odd weight in the sum, add
 * u or 1 − u. All of these are whole and 0 or more. Every weight is now even, so if the constant is odd the
 * total is odd: less 1 and halved, it is a new cut. `point` breaks it where the parts add up to less than 1.
 */
export function zeroHalfCuts(setting: Setting, known: readonly Cut[], point: Float64Array): Cut[] {
  const sum = new RowSum(setting.network);
  return squaresOf(setting, known).flatMap((square) =>
    cutsFrom(setting, systemAt(setting, square, point), point, sum),
  );
}

/** Shares out the junctions and the cuts among squares, whose borders lie elsewhere in each round. */
function squaresOf({ network, random }: Setting, known: readonly Cut[]): Square[] {
  const { size, ends, moves, places } = network;
  const isLarge = size > SQUARE ** 2;
  const [down, right] = [randomBelow(random, SQUARE), randomBelow(random, SQUARE)];
  const squares = new Map<number, Square>();
  const squareAt = (junction: number): Square => {
    const row = Math.floor((places[2 * junction] + down) / SQUARE);
    const col = Math.floor((places[2 * junction + 1] + right) / SQUARE);
    const key = isLarge ? (row << 16) + col : 0;
    if (!squares.has(key)) squares.set(key, { junctions: [], cuts: [] });
    return squares.get(key) as Square;
  };
  for (let junction = 0; junction < size; junction++) squareAt(junction).junctions.push(junction);
  for (const cut of known) {
    const [column = 0] = cut.whole.columns;
    squareAt(column < moves.length ? ends[2 * column] : column - moves.length).cuts.push(cut);
  }
  return [...squares.values()];
}

function cutsFrom(
  setting: Setting,
  { sources, rows, plainRows, sizes }: System,
  point: Float64Array,
  sum: RowSum,
): Cut[] {
  setting.budget.spend(rows.length * WORK_PER_ROW);
  const promise = ({ rows, weight }: OddSum): number => (1 - weight) / Math.sqrt(rows.length);
  const sums = findOddSums(rows, plainRows, sizes, MAX_WEIGHT, setting.budget);
  const uses = new Int32Array(rows.length);
  const cuts: Cut[] = [];
  for (const { rows } of sums.sort((a, b) => promise(b) - promise(a))) {
    if (2 * rows.filter((row) => uses[row] >= MAX_USES).length > rows.length) continue;
    for (const row of rows) uses[row]++;
    setting.budget.poll();
    const cut = halve(
      setting,
      rows.map((row) => sources[row]),
      point,
      sum,
    );
    if (cut && isHandy(cut)) cuts.push(cut);
  }
  return cuts;
}

function isHandy({ short, whole }: Cut): boolean {
  const isSmall = (weight: number): boolean => Math.abs(weight) <= MAX_FACTOR;
  return short.columns.length <= MAX_TERMS && short.weights.every(isSmall) && whole.weights.every(isSmall);
}

/** Terms are the unknowns that are not whole at `point`, and the cuts that are not 0 there, largest first. */
function systemAt({ network, random }: Setting, { junctions, cuts }: Square, point: Float64Array): System {
  const sources: Cut[] = [];
  const rows: { terms: number[]; odd: number }[] = [];
  const sizes: number[] = [];
  const termOf = new Map<number, number>();
  const addRow = (short: Row, whole: Row, rank: number, slack: number): void => {
    const { columns, weights, constant } = whole;
    const terms: number[] = [];
    let odd = constant & 1;
    for (let i = 0; i < columns.length; i++) {
      if ((weights[i] & 1) === 0) continue;
      if (point[columns[i]] > 0.5) odd ^= 1;
      const size = Math.min(point[columns[i]], 1 - point[columns[i]]);
      if (size <= TOLERANCE) continue;
      if (!termOf.has(columns[i])) termOf.set(columns[i], sizes.push(size) - 1);
      terms.push(termOf.get(columns[i]) as number);
    }
    if (terms.length === 0) return;
    if (slack > TOLERANCE) terms.push(sizes.push(slack) - 1);
    rows.push({ terms, odd });
    sources.push({ short, whole, rank });
  };
  const zero = rowOf([], [], 0);
  for (const junction of junctions) addRow(zero, degreeRow(network, junction), 0, 0);
  const plainRows = rows.length;
  for (const { short, whole, rank } of cuts) {
    const slack = evaluate(short, point);
    if (rank < MAX_RANK && slack < MAX_WEIGHT) addRow(short, whole, rank, slack);
  }

  const keys = sizes.map((size) => size + random() * SHUFFLE);
  const order = [...sizes.keys()].sort((a, b) => keys[b] - keys[a]);
  const placeOf = new Int32Array(sizes.length);
  for (let place = 0; place < order.length; place++) placeOf[order[place]] = place;
  for (const row of rows) row.terms = row.terms.map((term) => placeOf[term]);
  return { sources, rows, plainRows, sizes: Float64Array.from(order, (term) => sizes[term]) };
}

/** Derives the cut in exact arithmetic. `point` only chooses among steps that are all valid. */
function halve(setting: Setting, parts: readonly Cut[], point: Float64Array, sum: RowSum): Cut | undefined {
  for (const part of parts) sum.add(part.whole);
  smooth(setting, point, sum);
  const total = sum.take();
  const columns = total.columns.filter((_, i) => (total.weights[i] & 1) !== 0);
  const weights = columns.map((column) => (point[column] > 0.5 ? -1 : 1));
  const rounding = rowOf(columns, weights, weights.filter((weight) => weight < 0).length - 1);
  sum.add(total);
  sum.add(rounding);
  const whole = sum.take(0.5);
  if (!Number.isInteger(whole.constant)) return undefined;
  for (const part of parts) sum.add(part.short);
  sum.add(rounding);
  const short = sum.take(0.5);
  const rank = 1 + parts.reduce((most, part) => Math.max(most, part.rank), 0);
  return { short: short.columns.length < whole.columns.length ? short : whole, whole, rank };
}

/** Adds the equations of junctions that have mostly odd edges, which shortens the cut and leaves it as broken. */
function smooth({ network }: Setting, point: Float64Array, sum: RowSum): void {
  const { ends, moves } = network;
  const pending = sum.columns().filter((column) => column < moves.length && (sum.weightOf(column) & 1) !== 0);
  for (const edge of pending) {
    for (let end = 2 * edge; end < 2 * edge + 2; end++) {
      const around = edgesAt(network, ends[end]);
      let ones = 0;
      let fewer = 0;
      let lighter = 0;
      for (const other of around) {
        const sign = (sum.weightOf(other) & 1) !== 0 ? 1 : -1;
        fewer += sign;
        lighter += sign * Math.min(point[other], 1 - point[other]);
        if (point[other] > 0.5) ones++;
      }
      if (fewer <= 0 || lighter < -TOLERANCE || (ones & 1) !== 0) continue;
      sum.add(degreeRow(network, ends[end]));
      for (const other of around) pending.push(other);
    }
  }
}
