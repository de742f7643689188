import type { Measurement, Row, SolverName, Target } from "./suite.js";

/** A row that wayout ran with default threads. */
export interface OurRow extends Row {
  readonly ours: Measurement;
}

export function ourRows(rows: readonly Row[], names = /./): OurRow[] {
  return rows.flatMap((row) =>
    row.runs.wayout && names.test(row.name) ? [{ ...row, ours: row.runs.wayout }] : [],
  );
}

/** To so many significant digits. */
export function round(value: number, digits = 3): number {
  return Number(value.toPrecision(digits));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** A target that all rows must pass, but for `mayMiss` of them. */
export function tally(
  goal: string,
  rows: readonly OurRow[],
  passes: (row: OurRow) => boolean,
  mayMiss = 0,
): Target | undefined {
  if (rows.length === 0) return undefined;
  const passed = rows.filter(passes).length;
  return { goal, measured: `${passed} of ${rows.length}`, met: rows.length - passed <= mayMiss };
}

export function isSolved({ ours }: OurRow): boolean {
  return ours.solved;
}

/** Holds our run against a peer's on one row. A target is met only with a complete answer. */
export function against(
  row: OurRow | undefined,
  peer: SolverName,
  compare: (ours: Measurement, theirs: Measurement) => Target,
): Target | undefined {
  const theirs = row?.runs[peer];
  if (!row || !theirs || theirs.fault) return undefined;
  const { goal, measured, met } = compare(row.ours, theirs);
  const target = { goal: `${row.name}: ${goal}`, measured, met };
  return row.ours.solved ? target : { ...target, measured: "no answer", met: false };
}

/** Without `factor`, the ratio is only reported. */
export function timesAsFast(row: OurRow | undefined, peer: SolverName, factor?: number): Target | undefined {
  return against(row, peer, (ours, theirs) => {
    const ratio = theirs.seconds / ours.seconds;
    const measured = `${theirs.solved ? "" : "over "}${round(ratio)} times`;
    if (factor === undefined) return { goal: `speed against ${peer}`, measured };
    return { goal: `${factor} times as fast as ${peer}`, measured, met: ratio >= factor };
  });
}
