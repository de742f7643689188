import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Point } from "../board/view.js";
import { useDrag } from "../hooks/useDrag.js";
import { type Knowledge, standingOf } from "../model/knowledge.js";
import { type Column, lengthAt, stripOf } from "../model/strip.js";
import { figure } from "../model/words.js";

interface Props {
  readonly known: Knowledge;
  readonly chosen?: number;
  readonly onChoose: (length: number) => void;
}

const HEIGHT = 100;
const STUB = 6;

/** A bar for each T, with an unseen slider for the keyboard. Each standing has a shape as well as a colour. */
export function Strip({ known, chosen, onChoose }: Props): JSX.Element {
  const strip = useMemo(() => stripOf(known), [known]);
  const { last, span, columns } = strip;
  const bars = useMemo(() => <Bars columns={columns} />, [columns]);
  const slider = useRef<HTMLInputElement>(null);
  const choose = ([x]: Point): void => onChoose(lengthAt(strip, x / (slider.current?.clientWidth ?? 1)));
  const end = (): void => slider.current?.focus({ preventScroll: true });
  const handlers = useDrag({ begin: choose, move: choose, end }, "down");
  return (
    <div>
      <div
        class="strip"
        title={known.isAllCounted ? "A taller bar has more walks, on a logarithmic scale" : undefined}
        style={{ "--columns": columns.length }}
        {...handlers}
      >
        {bars}
        <input
          type="range"
          ref={slider}
          aria-label="Strip of lengths"
          aria-valuetext={chosen === undefined ? "none chosen" : `${chosen}, ${standingOf(known, chosen)}`}
          max={last}
          value={chosen ?? 0}
          onInput={({ currentTarget }) => onChoose(currentTarget.valueAsNumber)}
        />
        {chosen !== undefined && chosen <= last && (
          <div class="needle" style={{ "--chosen": Math.floor(chosen / span) }} />
        )}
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
  const isFeasible = ({ feasible }: Column): boolean => feasible !== undefined;
  const isOpen = ({ undecided }: Column): boolean => undecided !== undefined;
  const path = (heightOf: (column: Column) => number): string =>
    columns
      .map((column, x) => (heightOf(column) > 0 ? `M${x + 0.5} ${HEIGHT}v${-heightOf(column)}` : ""))
      .join("");
  return (
    <svg viewBox={`0 0 ${columns.length} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
      <path class="impossible" d={path((column) => (isFeasible(column) || isOpen(column) ? 0 : STUB))} />
      <path class="undecided" d={path((column) => (isOpen(column) ? HEIGHT : 0))} />
      <path
        class="feasible"
        d={path((column) => (isFeasible(column) ? (20 + 80 * column.height) / (isOpen(column) ? 2 : 1) : 0))}
      />
    </svg>
  );
}
