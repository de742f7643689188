// The ranked count: see docs/counting.md.

export * from "./orders";
export * from "./phases";
