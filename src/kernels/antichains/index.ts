export { keepMarked, moveBatch } from "./batch";
export { mergeCheap, priceMerges } from "./merge";
export { fitOrder } from "./order";
export { dropRepeats, sortRange, splitRange } from "./sort";
export { markUnmatched } from "./subsets";
export { buildTrie } from "./trie";
