/** By move number. */
export const ARROW_KEYS: readonly string[] = ["ArrowRight", "ArrowUp", "ArrowDown", "ArrowLeft"];
