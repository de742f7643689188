import { spend } from "../shared/host";

/** Units of work for each node or edge that is looked at. */
const STEP_WORK = 1.2e-5;

/** Counts work, and tells the host of it a unit at a time. */
@unmanaged
export class Meter {
  spent: f64;
  unspent: f64;

  charge(steps: i32): void {
    this.spent += STEP_WORK * steps;
    this.unspent += STEP_WORK * steps;
    if (this.unspent < 1) return;
    spend(this.unspent);
    this.unspent = 0;
  }
}
