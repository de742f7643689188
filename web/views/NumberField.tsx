import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

interface Props {
  readonly label: string;
  readonly value: number | undefined;
  readonly min: number;
  readonly max: number;
  /** Whether every digit takes effect as it is typed. */
  readonly isLive?: boolean;
  readonly onCommit: (value: number) => void;
}

/** A whole number that takes effect on Enter, on leaving the field, or with its arrows. */
export function NumberField({ label, value, min, max, isLive, onCommit }: Props): JSX.Element {
  // The page renders while it solves or plays, and must not overwrite what is being typed.
  const [typed, setTyped] = useState<string>();
  useLayoutEffect(
    () => setTyped((text) => (text === "" || Number(text) === value ? text : undefined)),
    [value],
  );
  const commit = ({ valueAsNumber }: HTMLInputElement): void => {
    const number = Math.max(min, Math.min(max, Math.round(valueAsNumber)));
    if (!Number.isNaN(number) && (isLive || number !== value)) onCommit(number);
  };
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
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        if (isLive) commit(currentTarget);
      }}
      onChange={({ currentTarget }) => {
        setTyped(undefined);
        if (!isLive) commit(currentTarget);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}
