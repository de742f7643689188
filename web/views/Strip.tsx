import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LengthsResult } from "../../src/walk/result.js";
import { type Column, type Counts, type Standing, stripOf } from "../model/strip.js";
import { figure } from "../model/words.js";

interface Props {
  readonly result: LengthsResult;
  readonly counts?: Counts;
  readonly chosen?: number;
  readonly standing?: Standing;
  readonly onChoose: (length: number) => void;
}

const HEIGHT = 100;
const STUB = 6;

/** A bar for each T, under a slider. Each standing has a shape as well as a colour. */
export function Strip({ result, counts, chosen, standing, onChoose }: Props): JSX.Element {
  const { last, columns } = useMemo(() => stripOf(result, counts), [result, counts]);
  const bars = useMemo(() => <Bars columns={columns} />, [columns]);
  return (
    <div>
      <div class="strip" style={{ "--lengths": last + 1 }}>
        {bars}
        <input
          type="range"
          aria-label="Strip of lengths"
          title={counts && "A taller bar has more walks, on a logarithmic scale"}
          aria-valuetext={chosen === undefined ? "none chosen" : `${chosen}, ${standing}`}
          max={last}
          value={chosen ?? 0}
          onInput={({ currentTarget }) => onChoose(currentTarget.valueAsNumber)}
        />
        {chosen !== undefined && chosen <= last && <div class="needle" style={{ "--chosen": chosen }} />}
      </div>
      <p class="readout">
        <span>0</span>
        <span class="legend">
          <span class="feasible">feasible</span>
          <span class="impossible">impossible</span>
          <span class="undecided">undecided</span>
        </span>
        <span>{figure(last)}</span>
      </p>
    </div>
  );
}

function Bars({ columns }: { columns: readonly Column[] }): JSX.Element {
  const path = (heightOf: (column: Column) => number): string =>
    columns
      .map((column, x) => (heightOf(column) > 0 ? `M${x + 0.5} ${HEIGHT}v${-heightOf(column)}` : ""))
      .join("");
  return (
    <svg viewBox={`0 0 ${columns.length} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
      <path class="impossible" d={path(({ feasible, undecided }) => (feasible || undecided ? 0 : STUB))} />
      <path class="undecided" d={path(({ undecided }) => (undecided ? HEIGHT : 0))} />
      <path
        class="feasible"
        d={path(({ feasible, undecided, height }) =>
          feasible ? (20 + 80 * height) / (undecided ? 2 : 1) : 0,
        )}
      />
    </svg>
  );
}
