import type { JSX } from "preact";

/** Strokes on a 24 × 24 square. */
const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  clear: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  "zoom-in": "M10.5 3.5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM16 16l5 5M8 10.5h5M10.5 8v5",
  "zoom-out": "M10.5 3.5a7 7 0 1 0 0 14 7 7 0 0 0 0-14zM16 16l5 5M8 10.5h5",
  play: "M7 4.5v15L19.5 12z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  rewind: "M6 5v14M19 5.5v13L9.5 12z",
  back: "m15 5-7 7 7 7",
  forward: "m9 5 7 7-7 7",
  arrow: "M4 12h16M13 5l7 7-7 7",
  open: "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  link: "m9.5 14.5 5-5M11 6.5 12.5 5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  save: "M12 4v11M7 10l5 5 5-5M5 20h14",
  tick: "m5 12.5 5 5L19 7",
  close: "M6 6l12 12M18 6 6 18",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7.5V12l3 2",
  spinner: "M12 3a9 9 0 1 0 9 9",
  alert: "M12 4 2.5 20h19zM12 10v4M12 17h.1",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  keys: "M9 4h6v7H9zM3 13h18v7H3zM9 13v7M15 13v7",
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
