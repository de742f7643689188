import type { JSX } from "preact";
import type { Session } from "../hooks/useSession.js";
import { QUESTION_NAMES, type Question, type Rules } from "../model/puzzle.js";
import { Choice } from "./Choice.js";
import { Explanation } from "./Explanation.js";
import { Icon } from "./Icon.js";

interface Props {
  readonly session: Session;
  readonly showsMore: boolean;
  readonly onShowMore: (shows: boolean) => void;
}

const ENDS: Record<string, Rules> = {
  "From the start to the door": {},
  "From the start to anywhere": { freeEnd: true },
  "From anywhere to the door": { freeStart: true },
  "From anywhere to anywhere": { freeStart: true, freeEnd: true },
  "In a closed loop": { loop: true },
};
const END_RULES = ["freeStart", "freeEnd", "loop"] as const;

/** Chooses the question and its rules, and explains them. */
export function Questions({ session, showsMore, onShowMore }: Props): JSX.Element {
  const { sheet, edit } = session;
  return (
    <section class="questions" aria-label="Question">
      <Choice
        name="Question"
        values={Object.keys(QUESTION_NAMES) as Question[]}
        chosen={sheet.question}
        onChoose={(question) => edit({ question })}
      >
        {(question) => QUESTION_NAMES[question]}
      </Choice>
      <Explanation puzzle={sheet}>
        <button type="button" class="more" aria-expanded={showsMore} onClick={() => onShowMore(!showsMore)}>
          More rules
          <Icon name="forward" />
        </button>
      </Explanation>
      {showsMore && (
        <div class="rules">
          {sheet.question === "walk" ? (
            <>
              <Ends session={session} />
              <Switch session={session} rule="cover" label="Cover all the floor" />
            </>
          ) : (
            <Switch session={session} rule="slide" label="Slide: every move goes on until a wall" />
          )}
        </div>
      )}
    </section>
  );
}

function Ends({ session: { sheet, edit } }: { session: Session }): JSX.Element {
  const chosen = Object.keys(ENDS).find((name) =>
    END_RULES.every((rule) => !ENDS[name][rule] === !sheet[rule]),
  );
  return (
    <select
      aria-label="Ends"
      value={chosen}
      onChange={({ currentTarget }) =>
        edit({ freeStart: false, freeEnd: false, loop: false, ...ENDS[currentTarget.value] })
      }
    >
      {Object.keys(ENDS).map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}

function Switch({
  session,
  rule,
  label,
}: {
  session: Session;
  rule: keyof Rules;
  label: string;
}): JSX.Element {
  return (
    <label>
      <input
        type="checkbox"
        checked={session.sheet[rule] ?? false}
        onChange={({ currentTarget }) => session.edit({ [rule]: currentTarget.checked })}
      />
      {label}
    </label>
  );
}
