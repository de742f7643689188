import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { START } from "../../src/maze/grid.js";
import { type Answers, isWaiting } from "../hooks/useAnswers.js";
import { isBehind, type Player, verdictOn } from "../hooks/usePlayback.js";
import type { Session } from "../hooks/useSession.js";
import { hasMark, withoutMarks } from "../model/marks.js";
import { drawn } from "../model/sheet.js";
import type { Verdict } from "../model/verdict.js";
import { figure, inPageTerms, sentence } from "../model/words.js";
import { hasEnded } from "../solving/notebook.js";
import { Button } from "./Button.js";
import { Count } from "./Count.js";
import { PROOF_ICONS } from "./Glance.js";
import { Held } from "./Held.js";
import { Icon } from "./Icon.js";
import { Moves } from "./Moves.js";
import { Notes } from "./Notes.js";
import { Searching } from "./Searching.js";

interface Props {
  readonly session: Session;
  readonly answers: Answers;
  readonly player: Player;
}

export function Answer(props: Props): JSX.Element {
  const { session, answers, player } = props;
  const { effort, setting } = answers;
  const verdict = verdictOn(player, answers);
  const headline = (setting.fault ?? verdict)?.headline ?? "No answer yet";
  const failure = !answers.verdict?.claim && effort.message && sentence(inPageTerms(effort.message));
  const doubt =
    verdict?.proof === "no" && session.sheet.doubt && sentence(`${session.sheet.doubt}, under Open`);
  const detail = [(setting.fault ?? verdict)?.detail, failure, doubt].filter(Boolean).join(" ");
  return (
    <section class="card answer" aria-label="Answer" tabIndex={-1}>
      <Held subject={session.sheet.lineage} waiting={isWaiting(answers)}>
        {!setting.fault && <Status verdict={verdict} answers={answers} />}
        <h2>{headline}</h2>
        <p class="detail">{detail}</p>
        <Notes puzzle={session.sheet} />
        {verdict?.range && <Range range={verdict.range} />}
        {setting.coverLength !== undefined && answers.best && (
          <Count answers={answers} puzzle={session.sheet} />
        )}
        {player.route.moves !== "" && <Moves player={player} />}
        <Offers {...props} />
      </Held>
      <p class="unseen" role="status">
        {(verdict?.claim || hasEnded(effort)) && `${headline}. ${detail}`}
      </p>
    </section>
  );
}

function Status({ verdict, answers }: { verdict?: Verdict; answers: Answers }): JSX.Element {
  if (!answers.verdict?.claim || !verdict) return <Searching effort={answers.effort} />;
  return (
    <div class="status">
      <span class={`badge proof-${verdict.proof}`}>
        <Icon name={PROOF_ICONS[verdict.proof]} />
        {verdict.claim ?? "Replaced"}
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
function Offers({ session: { sheet, edit }, answers, player }: Props): JSX.Element {
  const { grid, question, skipUnreachable } = sheet;
  const { blind, best } = answers;
  const { fault } = answers.setting;
  const hasStarts = useMemo(() => hasMark(grid, START), [grid]);
  const byHand = player.mode === "by-hand";
  const rewind = (): void => player.control({ kind: "rewind" });
  return (
    <div class="offers">
      {fault && <Button look="primary" label={fault.remedy} onClick={() => edit(drawn(fault.mend()))} />}
      {isBehind(player, answers) && <Button look="primary" label="Show the latest" onClick={rewind} />}
      {best?.moves && (
        <Button
          icon={byHand ? "play" : "keys"}
          label={byHand ? "Show the answer" : "Try it yourself"}
          onClick={byHand ? rewind : () => player.control({ kind: "try" })}
        />
      )}
      {blind?.status === "impossible" && blind.cell && !skipUnreachable && (
        <Button label="Leave out starts that are cut off" onClick={() => edit({ skipUnreachable: true })} />
      )}
      {question !== "walk" && skipUnreachable && (
        <Button
          look="link"
          label="Count starts that are cut off"
          onClick={() => edit({ skipUnreachable: false })}
        />
      )}
      {question !== "walk" && hasStarts && (
        <Button
          look="link"
          label="Start from every cell"
          onClick={() => edit(drawn(withoutMarks(grid, START)))}
        />
      )}
    </div>
  );
}
