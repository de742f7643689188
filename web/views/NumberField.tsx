import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  readonly label: string;
  readonly value: number | undefined;
  readonly min: number;
  readonly max: number;
  readonly onCommit: (value: number) => void;
}

/** A whole number that takes effect on Enter, on leaving the field, or with its arrows. */
export function NumberField({ label, value, min, max, onCommit }: Props): JSX.Element {
  // The page renders while it solves or plays, and must not overwrite what is being typed.
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="number"
      class="number"
      title={label}
      aria-label={label}
      inputMode="numeric"
      min={min}
      max={max}
      value={typed ?? value ?? ""}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onChange={({ currentTarget: { valueAsNumber } }) => {
        setTyped(undefined);
        if (!Number.isNaN(valueAsNumber)) onCommit(Math.max(min, Math.min(max, Math.round(valueAsNumber))));
      }}
    />
  );
}
