import { useRef } from "preact/hooks";

import type { Handlers } from "./useBrush.js";
import { moveToward } from "./view.js";

/** In CSS pixels. */
const SHORTEST_SWIPE = 16;

export function useSwipe(onSwipe?: (move: number) => void): Handlers {
  const drag = useRef({ dx: 0, dy: 0, x: 0, y: 0 });
  return {
    onPointerDown({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
      (currentTarget as Element).setPointerCapture(pointerId);
      drag.current = { dx: 0, dy: 0, x: clientX, y: clientY };
    },
    onPointerMove({ clientX, clientY }: PointerEvent): void {
      const { x, y } = drag.current;
      drag.current = { dx: clientX - x, dy: clientY - y, x, y };
    },
    onLostPointerCapture(): void {
      const { dx, dy } = drag.current;
      if (Math.hypot(dx, dy) >= SHORTEST_SWIPE) onSwipe?.(moveToward(dx, dy));
    },
  };
}
