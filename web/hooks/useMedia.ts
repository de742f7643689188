import { useMemo, useState } from "preact/hooks";
import { useListener } from "./useListener.js";

export function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  // Chromium drops the change event if `matches` is read in between, so a render must not read it.
  const [matches, setMatches] = useState(() => media.matches);
  useListener(media, "change", () => setMatches(media.matches));
  return matches;
}
