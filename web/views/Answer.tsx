import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { START } from "../../src/maze/grid.js";
import { type Answers, isWaiting } from "../hooks/useAnswers.js";
import type { Player } from "../hooks/usePlayback.js";
import { hasEnded } from "../hooks/useSearch.js";
import type { Session } from "../hooks/useSession.js";
import { hasMark, placeMarks, withoutStarts } from "../model/marks.js";
import type { Puzzle } from "../model/puzzle.js";
import type { Verdict } from "../model/verdict.js";
import { figure, sentence } from "../model/words.js";
import { Button } from "./Button.js";
import { Effort } from "./Effort.js";
import { PROOF_ICONS } from "./Glance.js";
import { Held } from "./Held.js";
import { Icon } from "./Icon.js";
import { Moves } from "./Moves.js";

interface Props {
  readonly session: Session;
  readonly answers: Answers;
  readonly player: Player;
}

export function Answer(props: Props): JSX.Element {
  const { search, verdict, fault } = props.answers;
  const headline = fault ? "Place a start and a door" : (verdict?.headline ?? "No answer yet");
  const failure = search.message && sentence(search.message);
  const detail = fault ? `${fault} A timed walk needs one of each.` : (failure ?? verdict?.detail);
  const settled = fault !== undefined || hasEnded(search);
  return (
    <section class="card answer" aria-label="Answer">
      <Held waiting={isWaiting(props.answers)}>
        {!fault && (verdict?.claim ? <Claim verdict={verdict} /> : <Effort search={search} />)}
        <h2>{headline}</h2>
        <p class="detail">{detail}</p>
        {verdict?.range && <Range range={verdict.range} />}
        {props.player.moves !== "" && <Moves player={props.player} />}
        <Offers {...props} />
      </Held>
      <p class="unseen" role="status">
        {settled && `${headline}. ${detail ?? ""}`}
      </p>
    </section>
  );
}

function Claim({ verdict: { proof, claim } }: { verdict: Verdict }): JSX.Element {
  return (
    <div class="status">
      <span class={`badge proof-${proof}`}>
        <Icon name={PROOF_ICONS[proof]} />
        {claim}
      </span>
    </div>
  );
}

/** The stretch of lengths that the search has yet to close. */
function Range({ range: [least, most] }: { range: readonly [number, number] }): JSX.Element {
  return (
    <p class="range readout" style={{ "--filled": least / (most || 1) }}>
      <span>The best has at least {figure(least)}</span> <span>and at most {figure(most)}</span>
    </p>
  );
}

/** What the visitor may want to do next. */
function Offers({ session, answers: { blind, fault }, player }: Props): JSX.Element {
  const { grid, question, skipUnreachable } = session.history.present;
  const hasStarts = useMemo(() => hasMark(grid, START), [grid]);
  const push = (fields: Partial<Puzzle>): void => session.change({ kind: "push", fields });
  const byHand = player.mode === "by-hand";
  return (
    <div class="offers">
      {fault && (
        <Button look="primary" label="Place them for me" onClick={() => push({ grid: placeMarks(grid) })} />
      )}
      {blind?.moves && (
        <Button
          icon={byHand ? "play" : "keys"}
          label={byHand ? "Show the plan" : "Try it yourself"}
          onClick={() => player.control({ kind: byHand ? "rewind" : "try" })}
        />
      )}
      {blind?.status === "impossible" && blind.cell && (
        <Button label="Leave out starts that are cut off" onClick={() => push({ skipUnreachable: true })} />
      )}
      {question !== "walk" && skipUnreachable && (
        <Button
          look="link"
          label="Count starts that are cut off"
          onClick={() => push({ skipUnreachable: false })}
        />
      )}
      {question !== "walk" && hasStarts && (
        <Button
          look="link"
          label="Start from every cell"
          onClick={() => push({ grid: withoutStarts(grid) })}
        />
      )}
    </div>
  );
}
