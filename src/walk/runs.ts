/** Lengths of one parity, as ascending runs in steps of two: `[3, 9, 25, 141]` is 3 to 9 and 25 to 141. */
export type Runs = readonly number[];

/** Adds a run that begins no earlier than the last one does. */
export function appendRun(runs: number[], low: number, high: number): void {
  const last = runs.length - 1;
  if (last > 0 && low <= runs[last] + 2) runs[last] = Math.max(runs[last], high);
  else runs.push(low, high);
}

/** Every sum of a length from `many` and one from `few`. */
export function sumRuns(many: Runs, few: Runs): Runs {
  let sums: number[] = [];
  for (let j = 0; j < few.length; j += 2) {
    const earlier = sums;
    let k = 0;
    sums = [];
    for (let i = 0; i < many.length; i += 2) {
      const low = many[i] + few[j];
      for (; k < earlier.length && earlier[k] < low; k += 2) appendRun(sums, earlier[k], earlier[k + 1]);
      appendRun(sums, low, many[i + 1] + few[j + 1]);
    }
    for (; k < earlier.length; k += 2) appendRun(sums, earlier[k], earlier[k + 1]);
  }
  return sums;
}

/** A length of `few` that makes `total` with one of `many`, if any does. The parities must fit. */
export function shareOf(total: number, many: Runs, few: Runs): number | undefined {
  for (let j = 0; j < few.length; j += 2) {
    for (let i = 0; i < many.length; i += 2) {
      const share = Math.max(few[j], total - many[i + 1]);
      if (share <= Math.min(few[j + 1], total - many[i])) return share;
    }
  }
  return undefined;
}

export function holds(runs: Runs, length: number): boolean {
  return shareOf(length, runs, [0, 0]) !== undefined;
}

export function listRuns(runs: Runs): number[] {
  const lengths: number[] = [];
  for (let i = 0; i < runs.length; i += 2) {
    for (let length = runs[i]; length <= runs[i + 1]; length += 2) lengths.push(length);
  }
  return lengths;
}
