import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Route } from "../model/knowledge.js";
import { AT_REST, applyControl, type Control, NO_MOVES, type Playback } from "../model/playback.js";
import type { Puzzle } from "../model/puzzle.js";
import { earlierVerdict, type Verdict } from "../model/verdict.js";
import type { Answers } from "./useAnswers.js";
import { useLatest } from "./useLatest.js";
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
export function usePlayback(puzzle: Puzzle, best: Route | undefined, demo: boolean): Player {
  const still = useMedia("(prefers-reduced-motion: reduce)");
  const [speed, setSpeed] = useState(1);
  const fresh = useMemo(() => {
    // A level is there to be solved, so it opens as a try, with its solution out of sight.
    const isLevel = puzzle.recipe?.kind === "level" && puzzle.question === "walk" && puzzle.cover === true;
    return {
      puzzle,
      playback: isLevel ? applyControl(AT_REST, { kind: "try" }, best) : AT_REST,
      demoing: !isLevel,
    };
  }, [puzzle]);
  const [stored, store] = useState(fresh);
  const { playback, demoing } = stored.puzzle === puzzle ? stored : fresh;
  useLayoutEffect(() => store(fresh), [puzzle]);
  const apply = useLatest((control: Control, keepsDemo: boolean): void =>
    store((state) => ({
      puzzle,
      playback: applyControl(state.playback, control, best),
      demoing: state.demoing && keepsDemo,
    })),
  );

  const canBegin = playback.mode === "playing" && !playback.route && best !== undefined;
  useLayoutEffect(() => {
    if (canBegin) apply({ kind: "play" }, false);
  }, [canBegin]);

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
    route: playback.route ?? best ?? NO_MOVES,
    time: still ? jumpTo : playback.time,
    speed,
    setSpeed,
    control: (control: Control): void => apply(control, false),
  };
}

/** Whether the search has replaced the moves that are being watched. */
export function isBehind({ mode, route }: Player, { best }: Answers): boolean {
  return mode !== "by-hand" && route.moves !== "" && route.moves !== best?.moves;
}

/** The verdict that belongs to the moves on show. */
export function verdictOn(player: Player, answers: Answers): Verdict | undefined {
  const { verdict } = answers;
  return verdict && isBehind(player, answers) ? earlierVerdict(player.route.moves.length, verdict) : verdict;
}
