import { useCallback, useRef } from "preact/hooks";

/** A function that stays the same, and calls the `action` of the latest render. */
export function useLatest<Args extends unknown[], Value>(
  action: (...args: Args) => Value,
): (...args: Args) => Value {
  const latest = useRef(action);
  latest.current = action;
  return useCallback((...args: Args) => latest.current(...args), []);
}
