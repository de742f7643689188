import { useLayoutEffect, useRef } from "preact/hooks";
import { useListener } from "./useListener.js";

/** When the focused control leaves the page, the focus goes to the nearest section that held it. */
export function useKeptFocus(): void {
  const path = useRef<HTMLElement[]>([]);
  useListener(window, "focusin", (event) => {
    path.current = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  useLayoutEffect(() => {
    const observer = new MutationObserver(() => {
      if (document.activeElement !== document.body || path.current[0]?.isConnected !== false) return;
      const section = path.current.find((element) => element.isConnected && element.matches("[tabindex]"));
      section?.focus({ preventScroll: true });
    });
    observer.observe(document.body, { childList: true, subtree: true });
    return (): void => observer.disconnect();
  }, []);
}
