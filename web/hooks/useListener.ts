import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens for as long as the component lives, always with its latest `listener`. */
export function useListener<Name extends keyof WindowEventMap>(
  target: EventTarget,
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listen = (event: Event): void => latest.current(event as WindowEventMap[Name]);
    target.addEventListener(name, listen);
    return (): void => target.removeEventListener(name, listen);
  }, [target, name]);
}

/** Whether a key or a paste belongs to a field or a dialog, and not to the page. */
export function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.closest("dialog, textarea, input:not([type=radio], [type=range])") !== null
  );
}
