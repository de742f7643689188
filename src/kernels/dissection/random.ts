/** Marsaglia's xorshift. Its state must not be 0. */
@unmanaged
export class Random {
  state: u32;

  /** From 0 up to 1. */
  fraction(): f64 {
    this.state ^= this.state << 13;
    this.state ^= this.state >> 17;
    this.state ^= this.state << 5;
    return (this.state as f64) / 4_294_967_296;
  }

  below(limit: i32): i32 {
    return (this.fraction() * limit) as i32;
  }
}
