import { useEffect, useState } from "preact/hooks";
import { AT_REST, applyControl, type Control, type Playback } from "../model/playback.js";
import type { Puzzle } from "../model/puzzle.js";
import { useMedia } from "./useMedia.js";

export interface Player extends Required<Playback> {
  /** A factor on the usual pace. */
  readonly speed: number;
  setSpeed(speed: number): void;
  control(control: Control): void;
}

/** A long frame, as after a hidden tab, must not skip moves. */
const LONGEST_FRAME = 0.1;
const DEMO_PAUSE_MS = 1200;

/**
 * Plays `best`, the latest answer to `puzzle`. Another puzzle starts from rest. With `demo`, it plays once
 * unasked and rewinds, unless the visitor takes over or prefers reduced motion.
 */
export function usePlayback(puzzle: Puzzle, best: string, demo: boolean): Player {
  const still = useMedia("(prefers-reduced-motion: reduce)");
  const [speed, setSpeed] = useState(1);
  const [stored, store] = useState({ puzzle, playback: AT_REST, demoing: true });
  const current = (state: typeof stored): typeof stored =>
    state.puzzle === puzzle ? state : { puzzle, playback: AT_REST, demoing: true };
  const { playback, demoing } = current(stored);
  const apply = (control: Control, keepsDemo: boolean): void =>
    store((state) => ({
      puzzle,
      playback: applyControl(current(state).playback, control, best),
      demoing: current(state).demoing && keepsDemo,
    }));

  const moving = playback.time !== playback.target;
  useEffect(() => {
    if (!moving) return undefined;
    let before = performance.now();
    let frame = requestAnimationFrame(function tick(now: number): void {
      apply(
        { kind: "tick", seconds: Math.max(0, Math.min(LONGEST_FRAME, (now - before) / 1000)), speed },
        true,
      );
      before = now;
      frame = requestAnimationFrame(tick);
    });
    return (): void => cancelAnimationFrame(frame);
  }, [moving, speed, puzzle]);

  useEffect(() => {
    if (!demo || !demoing || still || moving) return undefined;
    const played = playback.time > 0;
    const timer = setTimeout(() => apply({ kind: played ? "rewind" : "play" }, !played), DEMO_PAUSE_MS);
    return (): void => clearTimeout(timer);
  }, [demo, demoing, still, moving, puzzle]);

  const jumpTo = playback.mode === "playing" ? Math.floor(playback.time) : playback.target;
  return {
    ...playback,
    moves: playback.moves ?? best,
    time: still ? jumpTo : playback.time,
    speed,
    setSpeed,
    control: (control: Control): void => apply(control, false),
  };
}
