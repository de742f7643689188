import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

const HOLD_MS = 120;

/** Keeps its last content for a moment while `waiting`. Most answers come within a frame, and would flicker. */
export function Held({ waiting, children }: { waiting: boolean; children: ComponentChildren }): JSX.Element {
  const last = useRef(children);
  const [isOverdue, setOverdue] = useState(false);
  useEffect(() => {
    setOverdue(false);
    const timer = waiting ? setTimeout(() => setOverdue(true), HOLD_MS) : undefined;
    return (): void => clearTimeout(timer);
  }, [waiting]);
  if (!waiting || isOverdue) last.current = children;
  return (
    <div class="held" aria-busy={waiting}>
      {last.current}
    </div>
  );
}
