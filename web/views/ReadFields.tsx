import type { JSX } from "preact";
import { EMPTY_LINE_RULES, FORMATS, type ReadOptions, SPACE_RULES } from "../../src/formats/options.js";

interface Props {
  readonly open: boolean;
  readonly legend: string;
  readonly onLegend: (legend: string) => void;
}

/** The command's reading options, under the names that `inPageTerms` gives them in messages. */
export function ReadFields({ open, legend, onLegend }: Props): JSX.Element {
  return (
    <details open={open}>
      <summary>How to read it</summary>
      <div class="fields">
        <Select label="Format" name="format" values={FORMATS} />
        <label class="field">
          Walls
          <input name="wall" placeholder="detect" autocomplete="off" />
        </label>
        <label class="field">
          Legend
          <input
            name="legend"
            placeholder="wall=% floor=o"
            autocomplete="off"
            value={legend}
            onInput={({ currentTarget }) => onLegend(currentTarget.value)}
          />
        </label>
        <Select label="Spaces" name="spaces" values={SPACE_RULES} />
        <Select label="Empty lines" name="emptyLines" values={EMPTY_LINE_RULES} />
        <label class="field">
          Header lines
          <input type="number" name="header" min={0} placeholder="detect" />
        </label>
      </div>
    </details>
  );
}

/** The readers check the values. */
export function optionsOf({ header, ...fields }: Record<string, string>): ReadOptions {
  const given = Object.entries(fields).filter(([, value]) => value !== "");
  return { ...Object.fromEntries(given), header: header === "" ? undefined : Number(header) };
}

function Select({
  label,
  name,
  values,
}: {
  label: string;
  name: string;
  values: readonly string[];
}): JSX.Element {
  return (
    <label class="field">
      {label}
      <select name={name}>
        <option value="">detect</option>
        {values.map((value) => (
          <option key={value}>{value}</option>
        ))}
      </select>
    </label>
  );
}
