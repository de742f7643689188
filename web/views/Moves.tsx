import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MOVE_LETTERS, MOVE_WORDS } from "../../src/maze/grid.js";
import type { Player } from "../hooks/usePlayback.js";
import { figure } from "../model/words.js";
import { Button } from "./Button.js";
import { Icon } from "./Icon.js";

/** A longer plan is shown a page at a time, or whole as letters. */
const PAGE = 24;
/** A browser is slow to lay out more letters than this. */
const MOST_LETTERS = 20_000;

/** The moves as arrows, filled up to the one that is under way. */
export function Moves({ player: { route, time, mode, control } }: { player: Player }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const { moves } = route;
  const begun = Math.ceil(time);
  const first = Math.floor(Math.max(0, begun - 1) / PAGE) * PAGE;
  const page = [...moves.slice(first, first + PAGE)];
  const isPaged = moves.length > PAGE;
  const place = `${figure(first + 1)} to ${figure(first + page.length)} of ${figure(moves.length)}`;
  return (
    <div class="moves">
      {mode === "by-hand" && <p class="readout">Your moves</p>}
      <ol start={first + 1} aria-label="Moves" class={isPaged ? "paged" : undefined}>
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
      {isPaged && (
        <p class="readout">
          Moves {place}
          <Button
            look="link"
            label={showsAll ? "Hide all" : "Show all"}
            onClick={() => setShowsAll(!showsAll)}
          />
        </p>
      )}
      {isPaged && showsAll && (
        <textarea class="letters" aria-label="All moves" readOnly rows={4} value={lettersOf(moves)} />
      )}
    </div>
  );
}

function lettersOf(moves: string): string {
  const rest = moves.length > MOST_LETTERS ? "… Save has the rest." : "";
  return moves.slice(0, MOST_LETTERS).replace(/.{10}/g, "$& ") + rest;
}
