import { spend } from "./host";

/** Counts work, and tells the host of it a unit at a time. */
@unmanaged
export class Meter {
  spent: f64;
  /** The part of that which the host has not been told of. */
  unreported: f64;

  @inline
  charge(work: f64): void {
    this.spent += work;
    this.unreported += work;
    if (this.unreported >= 1) this.report();
  }

  /** This also polls the run. */
  report(): void {
    const work = this.unreported;
    this.unreported = 0;
    spend(work);
  }
}
