import { provideAddressSpace } from "../run/kernels.js";
import { provideHighs } from "../walk/methods/lp/provider.js";
import { loadHighs } from "./highs.js";
import { addressSpaceLeft } from "./machine.js";

/** Gives the solvers of this thread what only Node can find for them. */
export function provideFromNode(): void {
  provideHighs(loadHighs);
  provideAddressSpace(addressSpaceLeft);
}
