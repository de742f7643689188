// The ranked count: see docs/counting.md.

export * from "./orders";
export * from "./paging";
export * from "./phases";
export { placesPerTerm } from "./products";
