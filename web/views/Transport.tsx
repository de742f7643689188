import type { ComponentChildren, JSX } from "preact";
import type { Player } from "../hooks/usePlayback.js";
import { describeScene, type Scene } from "../model/scene.js";
import { figure } from "../model/words.js";
import { IconButton } from "./Button.js";

interface Props {
  readonly player: Player;
  readonly scene: Scene;
  /** Whether moves may yet come. Play then waits for them. */
  readonly isSearching: boolean;
  readonly children: ComponentChildren;
}

const SPEEDS = [1, 2, 4, 0.5];

/** Plays, steps and scrubs the moves. */
export function Transport({ player, scene, isSearching, children }: Props): JSX.Element {
  const { time, target, mode, speed, control } = player;
  const { moves } = player.route;
  const made = Math.floor(time);
  const playing = mode === "playing" && (moves !== "" || isSearching);
  const place = moves === "" ? "No moves to play" : `Move ${figure(made)} of ${figure(moves.length)}`;
  return (
    <div class="transport">
      <div class="cluster">
        <IconButton
          icon="rewind"
          label="Rewind"
          disabled={target === 0}
          onClick={() => control({ kind: "rewind" })}
        />
        <IconButton
          icon="back"
          label="Step back"
          disabled={target === 0}
          onClick={() => control({ kind: "step", by: -1 })}
        />
        <IconButton
          icon={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Play"}
          look="primary"
          disabled={moves === "" && !isSearching}
          onClick={() => control({ kind: playing ? "pause" : "play" })}
        />
        <IconButton
          icon="forward"
          label="Step forward"
          disabled={made === moves.length}
          onClick={() => control({ kind: "step", by: 1 })}
        />
      </div>
      <div class="scrubber">
        <input
          type="range"
          aria-label="Moves made"
          aria-valuetext={place}
          max={moves.length}
          value={made}
          disabled={moves === ""}
          style={{ "--filled": made / (moves.length || 1) }}
          onInput={({ currentTarget }) => control({ kind: "seek", to: currentTarget.valueAsNumber })}
        />
        <p class="readout">
          <span>{place}</span>
          <span>{describeScene(scene, made)}</span>
        </p>
      </div>
      {children}
      <button
        type="button"
        class="button plain speed"
        title="Speed"
        aria-label={`Speed ${speed}×`}
        onClick={() => player.setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}
      >
        {speed}×
      </button>
    </div>
  );
}
