import { useState } from "preact/hooks";
import { isTyping, useListener } from "./useListener.js";

/** Passes on what is pasted or dropped anywhere on the page. Returns whether something is held over it. */
export function useIncoming(receive: (item: File | string) => void): boolean {
  // Entering a child comes before leaving its parent, so the two are counted.
  const [depth, setDepth] = useState(0);
  const take = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text")];
    // A spreadsheet copies its cells as text and as a picture. A file manager copies a file and its name.
    const isTextMeant = !file || (event.type === "paste" && text?.trim() && !text.includes(file.name));
    const item = isTextMeant ? text : file;
    if (!item || (typeof item === "string" && isTyping(event))) return;
    event.preventDefault();
    receive(item);
  };
  useListener(window, "paste", (event) => take(event, event.clipboardData));
  useListener(window, "dragenter", () => setDepth((before) => before + 1));
  useListener(window, "dragleave", () => setDepth((before) => Math.max(0, before - 1)));
  useListener(window, "dragover", (event) => event.preventDefault());
  useListener(window, "drop", (event) => {
    setDepth(0);
    take(event, event.dataTransfer);
  });
  return depth > 0;
}
