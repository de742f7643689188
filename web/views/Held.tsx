import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

const HOLD_MS = 120;

interface Props {
  readonly waiting: boolean;
  /** What the content is about. Words about one subject never stand for another. */
  readonly subject?: unknown;
  readonly children: ComponentChildren;
}

/** Keeps its last content for a moment while `waiting`. Most answers come within a frame, and would flicker. */
export function Held({ waiting, subject, children }: Props): JSX.Element {
  const last = useRef({ subject, children });
  const [isOverdue, setOverdue] = useState(false);
  useEffect(() => {
    setOverdue(false);
    const timer = waiting ? setTimeout(() => setOverdue(true), HOLD_MS) : undefined;
    return (): void => clearTimeout(timer);
  }, [waiting]);
  if (!waiting || isOverdue || subject !== last.current.subject) last.current = { subject, children };
  return (
    <div class="held" aria-busy={waiting}>
      {last.current.children}
    </div>
  );
}
