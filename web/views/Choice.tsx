import type { ComponentChildren, JSX } from "preact";

interface Props<Value> {
  readonly name: string;
  readonly values: readonly Value[];
  readonly chosen: Value | undefined;
  readonly onChoose: (value: Value) => void;
  readonly children: (value: Value) => ComponentChildren;
}

/** Radio buttons that look like one bar. */
export function Choice<Value extends string>({
  name,
  values,
  chosen,
  onChoose,
  children,
}: Props<Value>): JSX.Element {
  return (
    <div class="choice" role="radiogroup" aria-label={name}>
      {values.map((value) => (
        <label key={value}>
          <input type="radio" name={name} checked={value === chosen} onChange={() => onChoose(value)} />
          {children(value)}
        </label>
      ))}
    </div>
  );
}
