import type { Family } from "../../src/generate/families.js";

export const KIND_NAMES: Record<Family, string> = {
  sparse: "Sparse: 10% walls",
  scatter: "Scattered: 25% walls",
  dense: "Dense: 36% walls",
  tree: "Corridors without loops",
  rooms: "Rooms",
};

/** A link may name any kind. */
export function kindName(kind: string): string {
  return Object.hasOwn(KIND_NAMES, kind) ? KIND_NAMES[kind as Family] : "A maze";
}
