import type { JSX } from "preact";
import { MOVE_LETTERS, MOVE_WORDS } from "../../src/maze/grid.js";
import { ARROW_KEYS } from "../hooks/keys.js";
import type { Answers } from "../hooks/useAnswers.js";
import { isTyping, useListener } from "../hooks/useListener.js";
import type { Player } from "../hooks/usePlayback.js";
import type { BlindScene } from "../model/scene.js";
import { scoreByHand } from "../model/verdict.js";
import { IconButton } from "./Button.js";
import { Icon } from "./Icon.js";
import { describeScene } from "./Transport.js";

interface Props {
  readonly player: Player;
  readonly scene: BlindScene;
  readonly answers: Answers;
  readonly onMove: (move: number) => void;
}

const PAD_ORDER = [..."WNSE"].map((letter) => MOVE_LETTERS.indexOf(letter));

/** The visitor steers, against the best length. */
export function ByHand({ player: { target, control }, scene, answers, onMove }: Props): JSX.Element {
  const solved = scene.isSolvedAfter(target);
  useListener(window, "keydown", (event) => {
    if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (ARROW_KEYS.includes(event.key)) onMove(ARROW_KEYS.indexOf(event.key));
    else if (event.key === "Backspace") control({ kind: "take-back" });
    else if (event.key === "Escape") control({ kind: "rewind" });
    else return;
    event.preventDefault();
  });

  return (
    <div class="transport by-hand">
      <div class="cluster">
        {PAD_ORDER.map((move) => (
          <button
            key={move}
            type="button"
            class={`button square toward-${MOVE_LETTERS[move]}`}
            aria-label={`Move ${MOVE_WORDS[move]}`}
            aria-disabled={solved}
            onClick={() => onMove(move)}
          >
            <Icon name="arrow" />
          </button>
        ))}
      </div>
      <p class={solved ? "score solved" : "score"} role="status">
        <strong>{scoreByHand(target, solved, answers.blind)}</strong>
        <span>
          {target === 0 ? "Use the arrow keys, or swipe on the maze" : describeScene(scene, target)}
        </span>
      </p>
      <div class="cluster">
        <IconButton
          icon="undo"
          label="Take back a move"
          disabled={target === 0}
          onClick={() => control({ kind: "take-back" })}
        />
        <IconButton
          icon="rewind"
          label="Start again"
          disabled={target === 0}
          onClick={() => control({ kind: "try" })}
        />
        <IconButton icon="close" label="Stop trying" onClick={() => control({ kind: "rewind" })} />
      </div>
    </div>
  );
}
