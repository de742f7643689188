import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MAX_CELLS } from "../../src/maze/grid.js";
import type { Answers } from "../hooks/useAnswers.js";
import type { Session } from "../hooks/useSession.js";
import type { Knowledge } from "../model/knowledge.js";
import { describeRuns } from "../model/strip.js";
import { counted, sentence } from "../model/words.js";
import { hasEnded } from "../solving/notebook.js";
import { Button, IconButton } from "./Button.js";
import { Count } from "./Count.js";
import { Held } from "./Held.js";
import { NumberField } from "./NumberField.js";
import { Searching } from "./Searching.js";
import { Strip } from "./Strip.js";

interface Props {
  readonly session: Session;
  readonly answers: Answers;
  readonly known: Knowledge;
}

/** Every T at a glance, and the choice of one. */
export function Lengths({ session: { sheet, edit }, answers, known }: Props): JSX.Element {
  const { length, effort, verdict } = answers;
  const choose = (steps?: number): void => edit({ steps }, "steps");
  const [shorter, longer] = useMemo(
    () => [
      known.feasible.findLast((other) => other < (length ?? Infinity)),
      known.feasible.find((other) => other > (length ?? Infinity)),
    ],
    [known, length],
  );
  const summary = useMemo(() => summarise(known), [known]);
  // While the answer itself is open, its card shows the search.
  const showsSearch = known.undecided?.length !== 0 && verdict?.claim !== undefined;

  return (
    <section class="card lengths" aria-label="Lengths" tabIndex={-1}>
      <div class="picker">
        <IconButton
          icon="back"
          label="Shorter walk"
          disabled={shorter === undefined}
          onClick={() => choose(shorter)}
        />
        <span class="cluster">
          <strong>T =</strong>
          <NumberField label="Length T" value={length} min={0} max={2 * MAX_CELLS} isLive onCommit={choose} />
        </span>
        <IconButton
          icon="forward"
          label="Longer walk"
          disabled={longer === undefined}
          onClick={() => choose(longer)}
        />
        <Button look="link" label="Longest" disabled={sheet.steps === undefined} onClick={() => choose()} />
      </div>
      <Held subject={sheet.lineage} waiting={!known.undecided && !hasEnded(effort)}>
        <Strip known={known} chosen={length} onChoose={choose} />
        <p class="detail">
          {summary} {showsSearch && effort.message && sentence(effort.message)}
        </p>
        <Count answers={answers} puzzle={sheet} />
        {showsSearch && <Searching effort={effort} />}
      </Held>
    </section>
  );
}

function summarise({ feasible, undecided }: Knowledge): string {
  const found = feasible.length > 0 ? `Feasible: ${describeRuns(feasible)}.` : "";
  if (!undecided) return found ? `${found} The rest are undecided.` : "No length is decided yet.";
  if (undecided.length > 0) return `${found} Undecided: ${counted(undecided.length, "length")}.`;
  return found || "No length has a walk.";
}
