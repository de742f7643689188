import type { Route } from "./knowledge.js";

/** Where the picture stands in a list of moves. */
export interface Playback {
  /** The route being shown. A search may find a better one meanwhile, and this one stays until a rewind. */
  readonly route?: Route;
  readonly mode: "paused" | "playing" | "by-hand";
  /** Moves made, with a fraction while one is under way. */
  readonly time: number;
  /** The whole number that `time` runs toward. */
  readonly target: number;
}

export type Control =
  | { readonly kind: "play" | "pause" | "rewind" | "try" | "take-back" }
  | { readonly kind: "step"; readonly by: number }
  | { readonly kind: "seek"; readonly to: number }
  | { readonly kind: "steer"; readonly route: Route }
  | { readonly kind: "tick"; readonly seconds: number; readonly speed: number };

export const NO_MOVES: Route = { moves: "" };
export const AT_REST: Playback = { mode: "paused", time: 0, target: 0 };

/** Moves a second. */
const PLAYING_RATE = 2.5;
const STEPPING_RATE = 7;
/** A long plan gathers pace, since most happens in its first moves, up to a pace that shows it all in this many seconds. */
const SHOW_SECONDS = 16;

/** `best` is the search's latest answer. Playing before there is one waits, with no route. */
export function applyControl(playback: Playback, control: Control, best: Route | undefined): Playback {
  const { time, target, mode } = playback;
  const route = playback.route ?? best;
  const moves = route?.moves ?? "";
  const within = (step: number): number => Math.max(0, Math.min(moves.length, step));
  switch (control.kind) {
    case "play":
      if (time < moves.length) return { route, mode: "playing", time, target: moves.length };
      return { route: best, mode: "playing", time: 0, target: best?.moves.length ?? 0 };
    case "pause":
      return settle({ route, mode: "paused", time, target: Math.ceil(time) });
    case "step": {
      const from = mode === "playing" ? Math.round(time) : target;
      return settle({ route, mode: "paused", time, target: within(from + control.by) });
    }
    case "seek":
      return settle({ route, mode: "paused", time: within(control.to), target: within(control.to) });
    case "rewind":
      return AT_REST;
    case "try":
      return { ...AT_REST, route: { moves: "" }, mode: "by-hand" };
    case "steer":
      return { route: control.route, mode, time: moves.length, target: control.route.moves.length };
    case "take-back": {
      // Before the first move, it takes back the choice of a start.
      const shorter = { start: moves === "" ? undefined : route?.start, moves: moves.slice(0, -1) };
      return { route: shorter, mode, time: within(target - 1), target: within(target - 1) };
    }
    case "tick": {
      const playingRate =
        Math.max(PLAYING_RATE, Math.min(time / 2, moves.length / SHOW_SECONDS)) * control.speed;
      const rate = mode === "playing" ? playingRate : STEPPING_RATE * Math.max(1, Math.abs(target - time));
      const reach = rate * control.seconds;
      if (Math.abs(target - time) > reach)
        return { ...playback, time: time + Math.sign(target - time) * reach };
      return settle({ route, mode: mode === "playing" ? "paused" : mode, time: target, target });
    }
  }
}

/** Back at the beginning, the picture follows the search again. */
function settle(playback: Playback): Playback {
  return playback.mode === "paused" && playback.time === 0 && playback.target === 0 ? AT_REST : playback;
}
