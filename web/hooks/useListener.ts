import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "./useLatest.js";

type Events = WindowEventMap & DocumentEventMap;

/** Listens for as long as the component lives, always with its latest `listener`. */
export function useListener<Name extends keyof Events>(
  target: EventTarget,
  name: Name,
  listener: (event: Events[Name]) => void,
): void {
  const listen = useLatest(listener) as EventListener;
  useLayoutEffect(() => {
    target.addEventListener(name, listen);
    return (): void => target.removeEventListener(name, listen);
  }, [target, name]);
}

/** Whether a key or a paste belongs to a field or a dialog, and not to the page. */
export function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.closest("dialog, textarea, input:not([type=radio], [type=checkbox], [type=range])") !== null
  );
}
