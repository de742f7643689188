// Where the two legs of a pass meet: the ways to each state, times the ways on from it.

import { create, Growing } from "../shared/memory";
import { Meter } from "../shared/meter";
import { Pattern } from "./pattern";
import { Sweep } from "./sweep";
import { DIGIT_BITS, LIMB_BITS, PRODUCT_WORK } from "./terms";

const DIGIT_MASK: u64 = (1 << DIGIT_BITS) - 1;
/** So many ranks are multiplied at a time. Their products add up in 64 bits, and their digits stay in the cache. */
const RANKS = 64;

/** The digits of a product of two numbers, whose top limbs fill their words. */
export function placesPerTerm(limbs: i32): i32 {
  return 4 * limbs + 1;
}

/** Some ranks of a pattern, in rows that each hold one digit of one term. Rows of zeros are left out. */
@unmanaged
class Factor {
  rows: i32;
  digits: Growing<u32>;
  /** For each row: `term * places + digit`. That of a product is the sum of those of its factors. */
  places: Growing<i32>;
  carries: Growing<u64>;

  static create(): Factor {
    const factor = create<Factor>();
    factor.digits = create<Growing<u32>>();
    factor.places = create<Growing<i32>>();
    factor.carries = create<Growing<u64>>();
    return factor;
  }

  /** A row has `width` digits, of which those after the first `ranks` are 0. */
  split(pattern: Pattern, limbs: i32, firstRank: i32, ranks: i32, width: i32): void {
    const maxRows = pattern.terms * (2 * limbs + 2);
    this.digits.reserve((maxRows as i64) * width);
    this.places.reserve(maxRows);
    const carries = this.carries.reserve(RANKS);
    this.rows = 0;
    for (let term = 0; term < pattern.terms; term++) {
      const numbers = pattern.numbers + term * pattern.termBytes + 8 * limbs * firstRank;
      for (let rank = 0; rank < ranks; rank++) carries[rank] = 0;
      for (let limb = 0; limb <= limbs; limb++) {
        const low = this.digits.items.from(this.rows * width);
        let all: u64 = 0;
        for (let rank = 0; rank < width; rank++) {
          let value = rank < ranks ? carries[rank] : 0;
          if (rank < ranks && limb < limbs) value += load<u64>(numbers + 8 * (rank * limbs + limb));
          low[rank] = (value & DIGIT_MASK) as u32;
          low[width + rank] = ((value >> DIGIT_BITS) & DIGIT_MASK) as u32;
          carries[rank] = value >> LIMB_BITS;
          all |= value;
        }
        const digits = all === 0 ? 0 : all >> DIGIT_BITS === 0 ? 1 : 2;
        for (let digit = 0; digit < digits; digit++) {
          this.places.items[this.rows++] = term * placesPerTerm(limbs) + 2 * limb + digit;
        }
      }
    }
  }
}

/** One worker's sum of products. Each place of each term has a sum of 128 bits, which is never carried. */
@unmanaged
export class Products {
  sums: Growing<u64>;
  places: i32;
  /** The moves of term 0. */
  parity: i32;
  one: Factor;
  other: Factor;
  meter: Meter;

  static create(): Products {
    const products = create<Products>();
    products.sums = create<Growing<u64>>();
    products.one = Factor.create();
    products.other = Factor.create();
    products.meter = create<Meter>();
    return products;
  }

  begin(sweep: Sweep): void {
    this.places = ((sweep.maxMoves >> sweep.spacing) + 1) * placesPerTerm(sweep.limbs);
    this.sums.reserve(2 * (this.places as i64)).clear(0, 2 * this.places);
    this.parity = 0;
  }

  /** Adds the products of two patterns rank by rank. */
  add(sweep: Sweep, one: Pattern, other: Pattern): void {
    const shortest = one.shortest + other.shortest;
    const ranks = sweep.maps.ranksOf(one.key);
    this.parity = shortest & sweep.spacing;
    for (let first = 0; first < ranks; first += RANKS) {
      const count = min(RANKS, ranks - first);
      const width = (count + 3) & ~3;
      this.one.split(one, sweep.limbs, first, count, width);
      this.other.split(other, sweep.limbs, first, count, width);
      const firstPlace = (shortest >> sweep.spacing) * placesPerTerm(sweep.limbs);
      for (let row = 0; row < this.one.rows; row++) {
        this.addRow(
          this.one.digits.items.addressOf(row * width),
          firstPlace + this.one.places.items[row],
          width,
        );
      }
    }
  }

  /** Multiplies one row by each of the other factor's. */
  addRow(digits: usize, firstPlace: i32, width: i32): void {
    const places = this.other.places.items;
    const sums = this.sums.items;
    const rows = this.other.rows;
    const endPlace = this.places - firstPlace;
    const end = digits + 4 * width;
    let others = this.other.digits.items.addressOf(0);
    let row = 0;
    for (; row < rows && places[row] < endPlace; row++) {
      let lanes = i64x2.splat(0);
      for (let at = digits; at < end; at += 16, others += 16) {
        const one = v128.load(at);
        const other = v128.load(others);
        lanes = i64x2.add(
          lanes,
          i64x2.add(i64x2.extmul_low_i32x4_u(one, other), i64x2.extmul_high_i32x4_u(one, other)),
        );
      }
      const product = (i64x2.extract_lane(lanes, 0) + i64x2.extract_lane(lanes, 1)) as u64;
      const sum = sums.from(2 * (firstPlace + places[row]));
      const low = sum[0] + product;
      sum[0] = low;
      sum[1] += u64(low < product);
    }
    this.meter.charge(PRODUCT_WORK * row * width);
  }
}
