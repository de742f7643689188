import type { JSX } from "preact";
import { MOVE_LETTERS, MOVE_WORDS } from "../../src/maze/grid.js";
import type { Player } from "../hooks/usePlayback.js";
import { figure } from "../model/words.js";
import { Icon } from "./Icon.js";

/** A longer plan is shown a page at a time. */
const PAGE = 24;

/** The moves as arrows, filled up to the one that is under way. */
export function Moves({ player: { moves, time, mode, control } }: { player: Player }): JSX.Element {
  const begun = Math.ceil(time);
  const first = Math.floor(Math.max(0, begun - 1) / PAGE) * PAGE;
  const page = [...moves.slice(first, first + PAGE)];
  return (
    <div class="moves">
      <ol start={first + 1} aria-label="Moves" class={moves.length > PAGE ? "paged" : undefined}>
        {page.map((letter, offset) => (
          <li key={offset}>
            <button
              type="button"
              class={`toward-${letter} ${first + offset < begun ? "made" : ""}`}
              tabIndex={-1}
              title={MOVE_WORDS[MOVE_LETTERS.indexOf(letter)]}
              disabled={mode === "by-hand"}
              onClick={() => control({ kind: "seek", to: first + offset + 1 })}
            >
              <Icon name="arrow" />
            </button>
          </li>
        ))}
      </ol>
      {mode === "by-hand" && <p class="readout">Your moves</p>}
      {mode !== "by-hand" && moves.length > PAGE && (
        <p class="readout">
          Moves {figure(first + 1)} to {figure(first + page.length)} of {figure(moves.length)}
        </p>
      )}
    </div>
  );
}
