const NUMBER = new Intl.NumberFormat("en");

export function figure(value: number | bigint): string {
  return NUMBER.format(value);
}

/** "1 move", "1,024 moves". */
export function counted(value: number | bigint, noun: string): string {
  return `${figure(value)} ${noun}${Number(value) === 1 ? "" : "s"}`;
}

/** The library's messages are phrases. The page shows them as sentences. */
export function sentence(phrase: string): string {
  return `${phrase.charAt(0).toUpperCase()}${phrase.slice(1)}${/[.?]$/.test(phrase) ? "" : "."}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
