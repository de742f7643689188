import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MAX_CELLS } from "../../src/maze/grid.js";
import type { LengthsResult } from "../../src/walk/result.js";
import type { Answers } from "../hooks/useAnswers.js";
import { hasEnded } from "../hooks/useSearch.js";
import type { Session } from "../hooks/useSession.js";
import { describeRuns, standingOf } from "../model/strip.js";
import { counted, figure, sentence } from "../model/words.js";
import { Button, IconButton } from "./Button.js";
import { Effort } from "./Effort.js";
import { Held } from "./Held.js";
import { NumberField } from "./NumberField.js";
import { Strip } from "./Strip.js";

interface Props {
  readonly session: Session;
  readonly answers: Answers;
}

const NOTHING_KNOWN: LengthsResult = { status: "partial", lengths: [], undecided: [] };

/** Every T at a glance, and the choice of one. */
export function Lengths({ session, answers }: Props): JSX.Element {
  const { lengths: search, length, counts } = answers;
  const result = search.result ?? NOTHING_KNOWN;
  const choose = (steps?: number): void => session.change({ kind: "amend", fields: { steps } });
  const { shorter, longer, standing } = useMemo(
    () => ({
      shorter: result.lengths.findLast((other) => other < (length ?? Infinity)),
      longer: result.lengths.find((other) => other > (length ?? Infinity)),
      standing: length === undefined ? undefined : standingOf(result, length),
    }),
    [result, length],
  );
  const summary = useMemo(() => summarise(result), [result]);

  return (
    <section class="card lengths" aria-label="Lengths">
      <Held waiting={search.phase === "waiting"}>
        <div class="picker">
          <IconButton
            icon="back"
            label="Shorter walk"
            disabled={shorter === undefined}
            onClick={() => choose(shorter)}
          />
          <span class="cluster">
            <strong>T =</strong>
            <NumberField label="Length T" value={length} min={0} max={MAX_CELLS} onCommit={choose} />
          </span>
          <IconButton
            icon="forward"
            label="Longer walk"
            disabled={longer === undefined}
            onClick={() => choose(longer)}
          />
          <Button
            look="link"
            label="Longest"
            disabled={session.history.present.steps === undefined}
            onClick={() => choose()}
          />
        </div>
        <Strip result={result} counts={counts} chosen={length} standing={standing} onChoose={choose} />
        <p class="detail">{search.message ? sentence(search.message) : summary}</p>
        {length !== undefined && (
          <p class="count">{describeCount(answers, length, standing === "impossible")}</p>
        )}
        {result.status === "partial" && <Effort search={search} />}
      </Held>
    </section>
  );
}

function summarise({ lengths, undecided }: LengthsResult): string {
  const label = lengths.length > 1 ? "Feasible, in steps of two" : "Feasible";
  const known = lengths.length > 0 ? `${label}: ${describeRuns(lengths)}.` : "";
  if (undecided.length > 0) return `${known} Undecided: ${counted(undecided.length, "length")}.`;
  return lengths.length > 0 ? known : "No length has a walk.";
}

function describeCount({ counts, count }: Answers, length: number, impossible: boolean): string {
  const total = impossible ? 0n : (counts?.[length] ?? count.result?.total);
  if (total === 0n) return `No walk has length ${figure(length)}.`;
  if (total === 1n) return `Just one walk has length ${figure(length)}.`;
  if (total) return `${counted(total, "walk")} have length ${figure(length)}.`;
  if (!hasEnded(count)) return "Counting the walks…";
  const reason = count.result?.status === "unknown" ? count.result.reason : count.message;
  return `Not counted: ${reason ?? "the search reached its limit"}.`;
}
