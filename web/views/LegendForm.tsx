import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { LegendError } from "../../src/formats/legend-error.js";
import { ROLES, type Role } from "../../src/formats/roles.js";
import { figure } from "../model/words.js";

interface Props {
  readonly error: LegendError;
  /** Hears the legend that the choices add up to. */
  readonly onChange: (legend: string) => void;
}

/** A text with more symbols than this is hardly a maze. */
const MOST_SYMBOLS = 24;

/** Asks what each symbol of a maze means. The doubted ones come first. */
export function LegendForm({ error, onChange }: Props): JSX.Element {
  const [roles, setRoles] = useState<Record<string, Role | undefined>>({});
  const choose = (chosen: typeof roles): void => {
    setRoles(chosen);
    onChange(error.legendFor(chosen));
  };
  useLayoutEffect(
    () => choose(Object.fromEntries(error.symbols.map(({ symbol, role }) => [symbol, role]))),
    [error],
  );
  const symbols = error.symbols
    .toSorted((a, b) => Number(b.isDoubted) - Number(a.isDoubted))
    .slice(0, MOST_SYMBOLS);
  return (
    <fieldset class="symbols">
      <legend>What do the symbols mean?</legend>
      {symbols.map(({ symbol, count, isDoubted }) => (
        <label
          key={symbol}
          class={isDoubted ? "doubted" : undefined}
          title={`In ${figure(count)} of the cells`}
        >
          <kbd>{symbol.trim() ? symbol : "space"}</kbd>
          <select
            aria-label={`Meaning of ${symbol.trim() || "a space"}`}
            value={roles[symbol] ?? ""}
            onChange={({ currentTarget }) => choose({ ...roles, [symbol]: currentTarget.value as Role })}
          >
            <option value="">{isDoubted ? "choose…" : "as usual"}</option>
            {ROLES.map((role) => (
              <option key={role}>{role}</option>
            ))}
          </select>
        </label>
      ))}
    </fieldset>
  );
}
