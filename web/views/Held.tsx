import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

/** Keeps its last content, faded, while `waiting`. Most answers come within a frame, and would flicker. */
export function Held({ waiting, children }: { waiting: boolean; children: ComponentChildren }): JSX.Element {
  const last = useRef(children);
  if (!waiting) last.current = children;
  return (
    <div class="held" aria-busy={waiting}>
      {last.current}
    </div>
  );
}
