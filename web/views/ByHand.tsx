import type { JSX } from "preact";
import { MOVE_LETTERS, MOVE_WORDS } from "../../src/maze/grid.js";
import { ARROW_KEYS } from "../hooks/keys.js";
import type { Answers } from "../hooks/useAnswers.js";
import type { Hand } from "../hooks/useHand.js";
import { isTyping, useListener } from "../hooks/useListener.js";
import type { Player } from "../hooks/usePlayback.js";
import { describeScene, type Scene } from "../model/scene.js";
import { counted, figure } from "../model/words.js";
import { hasEnded } from "../solving/notebook.js";
import { Button, IconButton } from "./Button.js";
import { Held } from "./Held.js";
import { Icon } from "./Icon.js";

interface Props {
  readonly player: Player;
  readonly scene: Scene;
  readonly answers: Answers;
  readonly hand: Hand;
}

const PAD_ORDER = [..."WNSE"].map((letter) => MOVE_LETTERS.indexOf(letter));

/** The visitor steers, against the best answer. */
export function ByHand(props: Props): JSX.Element {
  const { hand } = props;
  const { route, control } = props.player;
  const isFresh = route.moves === "" && !route.start;
  const isLost = hand.ending === "lost" || hand.outlook === "impossible";
  const canHint = !hand.ending && !isLost;
  useListener(window, "keydown", (event) => {
    if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (ARROW_KEYS.includes(event.key)) hand.press(ARROW_KEYS.indexOf(event.key));
    else if (event.key === "Backspace") control({ kind: "take-back" });
    else if (event.key === "Escape") control({ kind: "rewind" });
    else if (event.key.toLowerCase() === "h") hand.askHint();
    else if (event.key === "Enter" && hand.begin && !(event.target instanceof HTMLButtonElement))
      hand.begin();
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
            class={`button square toward-${MOVE_LETTERS[move]} ${move === hand.hint ? "primary" : ""}`}
            aria-label={`Move ${MOVE_WORDS[move]}`}
            aria-disabled={hand.ending !== undefined}
            onClick={() => hand.press(move)}
          >
            <Icon name="arrow" />
          </button>
        ))}
      </div>
      <div class={`score ${isLost ? "lost" : (hand.ending ?? "")}`} role="status">
        <strong>{scoreOf(props)}</strong>
        <Held waiting={hand.effort?.phase === "waiting"}>{adviceOf(props)}</Held>
      </div>
      <div class="cluster">
        <Button look="plain" icon="hint" label="Hint" disabled={!canHint} onClick={hand.askHint} />
        <IconButton
          icon="undo"
          label="Take back a move"
          disabled={isFresh}
          onClick={() => control({ kind: "take-back" })}
        />
        <IconButton
          icon="rewind"
          label="Start again"
          disabled={isFresh}
          onClick={() => control({ kind: "try" })}
        />
        <IconButton icon="close" label="Stop trying" onClick={() => control({ kind: "rewind" })} />
      </div>
    </div>
  );
}

/** How the visitor's moves compare with the solver's. */
function scoreOf({ player, scene, answers, hand }: Props): string {
  const made = player.route.moves.length;
  const best = answers.length ?? answers.best?.moves.length ?? 0;
  const moves = counted(made, "move");
  if (hand.begin) return "Choose where to begin";
  if (scene.kind === "walk" && hand.ending !== "won") return `${figure(made)} of ${counted(best, "move")}`;
  const rival = answers.verdict?.claim ? "the best" : "the best so far";
  if (hand.ending !== "won") return `${moves}, and ${rival} is ${figure(best)}`;
  if (made === best)
    return scene.kind === "walk" ? `You made it in ${moves}!` : `Done in ${moves}: you match ${rival}!`;
  return `Done in ${moves}, ${figure(Math.abs(made - best))} ${made > best ? "more" : "fewer"} than ${rival}`;
}

/** Whether the try can still be won, and what to do next. */
function adviceOf({ player, scene, hand }: Props): string {
  const { ending, outlook, effort, hint } = hand;
  const made = player.route.moves.length;
  const isWalk = scene.kind === "walk";
  if (hand.begin) return "Click a cell, or use the arrow keys and Enter";
  if (ending === "won") return describeScene(scene, made);
  if (ending === "lost")
    return `${isWalk ? "The walk is over" : "A runner fell into a hole"}. Take a move back.`;
  if (outlook === "impossible") return "It can no longer be won. Take a move back.";
  if (hint !== undefined) return `Hint: go ${MOVE_WORDS[hint]}.`;
  if (made === 0 && hand.wantsHint && !effort) return "Make a first move. Hints follow from there.";
  if (made === 0) return `Use the arrow keys, or ${isWalk ? "trace" : "swipe"} on the maze`;
  if (!isWalk && !hand.wantsHint) return describeScene(scene, made);
  if (outlook === "feasible") return "It can still be won.";
  return effort && hasEnded(effort) ? "Whether it can still be won is not known." : "Looking ahead…";
}
