import { create, Growing } from "../shared/memory";
import { DIGIT_BITS } from "./terms";

/** A 64-bit sum holds multiples of digits until their factors add up to this. */
const MAX_FACTORS: u64 = (1 as u64) << (63 - DIGIT_BITS);
/** Vectors of digits reach this far past the end of a row. */
const SPARE_TERMS = 3;
/** A sum has at most so many more rows than its largest product. */
export const CARRY_ROWS = 3;

/**
 * The counts for the lengths `shortest`, `shortest + stride`, … Their digits follow in memory, in 32 bits each.
 * A row holds the same digit of every term, so that vectors multiply and carry four terms at a time:
 *
 *              term 0    term 1    term 2
 *     row 0    digit 0   digit 0   digit 0
 *     row 1    digit 1   digit 1   digit 1
 */
@unmanaged
export class Polynomial {
  shortest: i32;
  terms: i32;
  rows: i32;

  @inline
  static bytes(terms: i32, rows: i32): f64 {
    return (offsetof<Polynomial>() as f64) + 4.0 * terms * rows;
  }

  @inline
  rowAt(row: i32): usize {
    return changetype<usize>(this) + offsetof<Polynomial>() + 4 * ((row * this.terms) as usize);
  }

  @inline
  isOne(): bool {
    return this.terms === 1 && this.rows === 1 && load<u32>(this.rowAt(0)) === 1;
  }
}

/** Makes a polynomial as a sum of products. It keeps rows of 64-bit sums, which are all 0 between uses. */
@unmanaged
export class Accumulator {
  sums: Growing<u64>;
  rowBytes: usize;
  /** The rows that may not be 0, and the sum of the factors since the last carry. */
  rows: i32;
  factors: u64;
  target: Polynomial;
  /** The vectors that were added or carried. */
  vectors: f64;

  static create(): Accumulator {
    const accumulator = create<Accumulator>();
    accumulator.sums = create<Growing<u64>>();
    return accumulator;
  }

  /** `target` has its terms set, and room for `maxRows` rows and a vector more. */
  @inline
  begin(target: Polynomial, maxRows: i32): void {
    const pitch = (target.terms + SPARE_TERMS + 1) & ~1;
    const cleared = this.sums.capacity as i32;
    this.sums.reserve((pitch as i64) * (maxRows + 1));
    if (this.sums.capacity > cleared) this.sums.items.clear(cleared, this.sums.capacity as i32);
    this.rowBytes = 8 * pitch;
    this.target = target;
  }

  /** Adds the product, whose first term is term `offset` of the target. Terms outside the target are left out. */
  @inline
  addProduct(one: Polynomial, other: Polynomial, offset: i32): void {
    const long = one.terms >= other.terms ? one : other;
    const short = one.terms >= other.terms ? other : one;
    const end = min(short.terms, this.target.terms - offset);
    for (let row = 0; row < short.rows; row++) {
      for (let term = max(0, 1 - long.terms - offset); term < end; term++) {
        const factor = load<u32>(short.rowAt(row) + 4 * term);
        if (factor === 0) continue;
        if (this.factors > MAX_FACTORS) {
          this.finish();
          this.addMultiple(this.target, 1, 0, 0);
        }
        this.addMultiple(long, factor, row, offset + term);
      }
    }
  }

  addMultiple(source: Polynomial, factor: u32, firstRow: i32, offset: i32): void {
    const skipped = max(0, -offset);
    const terms = min(source.terms, this.target.terms - offset) - skipped;
    const lastLanes = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(((terms - 1) & 3) + 1));
    const factors = i32x4.splat(factor);
    const lastAt: usize = 4 * ((terms - 1) & ~3);
    const rowBytes = this.rowBytes;
    const sourceBytes: usize = 4 * source.terms;
    let sums = this.sums.items.addressOf(offset + skipped) + rowBytes * firstRow;
    let digits = source.rowAt(0) + 4 * skipped;
    for (let rows = source.rows; rows > 0; rows--, sums += rowBytes, digits += sourceBytes) {
      let target = sums;
      const last = digits + lastAt;
      for (let at = digits; at < last; at += 16, target += 32) {
        const vector = v128.load(at);
        inline.always(addVector(target, vector, factors));
      }
      const vector = v128.and(v128.load(last), lastLanes);
      inline.always(addVector(target, vector, factors));
    }
    this.rows = max(this.rows, firstRow + source.rows);
    this.factors += factor;
    this.vectors += (source.rows * (terms / 4 + 2)) as f64;
  }

  /** Gives `target` the digits of a polynomial with as many terms. */
  @inline
  copy(target: Polynomial, source: Polynomial): void {
    const bytes = source.rowAt(source.rows) - source.rowAt(0);
    const from = source.rowAt(0);
    const to = target.rowAt(0);
    for (let at: usize = 0; at < bytes; at += 16) v128.store(to + at, v128.load(from + at));
    target.rows = source.rows;
    this.vectors += (bytes >> 4) as f64;
  }

  /** Writes the sum to the target. */
  finish(): void {
    let rows = 0;
    for (let end = this.rows; rows < end; ) {
      const hasCarry = this.carry(rows, end);
      rows = end;
      end += i32(hasCarry);
    }
    this.target.rows = rows;
    this.rows = 0;
    this.factors = 0;
    this.vectors += (2 * rows * (this.target.terms / 4 + 2)) as f64;
  }

  /** Turns these rows into digits, and tells whether that carried anything into the next. */
  @inline
  carry(firstRow: i32, endRow: i32): bool {
    const rowBytes = this.rowBytes;
    const targetBytes: usize = 4 * this.target.terms;
    const firstSums = this.sums.items.addressOf(0) + rowBytes * firstRow;
    const firstDigits = this.target.rowAt(firstRow);
    const zero = i64x2.splat(0);
    const mask = i32x4.splat((1 << DIGIT_BITS) - 1);
    let carried = zero;
    // The last terms go first, as their vectors run over into the next row.
    for (let term = (this.target.terms - 1) & ~3; term >= 0; term -= 4) {
      let sums = firstSums + 8 * term;
      let digits = firstDigits + 4 * term;
      let low = zero;
      let high = zero;
      for (let row = firstRow; row < endRow; row++, sums += rowBytes, digits += targetBytes) {
        low = i64x2.add(low, v128.load(sums));
        high = i64x2.add(high, v128.load(sums, 16));
        v128.store(digits, v128.and(v128.shuffle<u32>(low, high, 0, 2, 4, 6), mask));
        v128.store(sums, zero);
        v128.store(sums, zero, 16);
        low = i64x2.shr_u(low, DIGIT_BITS);
        high = i64x2.shr_u(high, DIGIT_BITS);
      }
      v128.store(sums, low);
      v128.store(sums, high, 16);
      carried = v128.or(carried, v128.or(low, high));
    }
    return v128.any_true(carried);
  }
}

function addVector(sums: usize, digits: v128, factors: v128): void {
  v128.store(sums, i64x2.add(v128.load(sums), i64x2.extmul_low_i32x4_u(digits, factors)));
  v128.store(sums, i64x2.add(v128.load(sums, 16), i64x2.extmul_high_i32x4_u(digits, factors)), 16);
}
