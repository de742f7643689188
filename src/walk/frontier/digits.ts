/** The number that has these digits of so many bits, the lowest first. A digit may be larger than its place. */
export function numberOf(digits: readonly bigint[], bits: number): bigint {
  if (digits.length < 2) return digits[0] ?? 0n;
  const half = digits.length >> 1;
  return numberOf(digits.slice(0, half), bits) + (numberOf(digits.slice(half), bits) << BigInt(bits * half));
}
