import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { QUESTIONS } from "../../src/generate/families.js";
import { DOOR } from "../../src/maze/grid.js";
import type { Session } from "../hooks/useSession.js";
import { hasMark } from "../model/marks.js";
import { type Puzzle, QUESTION_NAMES } from "../model/puzzle.js";
import { Choice } from "./Choice.js";

/** Chooses the question, and explains it. */
export function Questions({ session }: { session: Session }): JSX.Element {
  const puzzle = session.history.present;
  return (
    <section class="questions" aria-label="Question">
      <Choice
        name="Question"
        values={QUESTIONS}
        chosen={puzzle.question}
        onChoose={(question) => session.change({ kind: "amend", fields: { question } })}
      >
        {(question) => QUESTION_NAMES[question]}
      </Choice>
      <Explanation puzzle={puzzle} />
    </section>
  );
}

function Explanation({ puzzle: { grid, question } }: { puzzle: Puzzle }): JSX.Element {
  const hasDoor = useMemo(() => hasMark(grid, DOOR), [grid]);
  const dots = <b class="key key-runner">dots</b>;
  const door = <b class="key key-door">{question === "escape" ? "exit" : "door"}</b>;
  if (question === "walk") {
    return (
      <p>
        The floor crumbles behind the <b class="key key-runner">runner</b>, who can never stand still. The{" "}
        {door} opens only at second T. <strong>For which T can the runner be there just in time?</strong>
      </p>
    );
  }
  if (question === "escape") {
    return (
      <p>
        You are on one of the {dots}, in the dark, and cannot tell which. Walls just stop you.{" "}
        <strong>What is the shortest list of moves that is sure to reach an {door}?</strong>
      </p>
    );
  }
  return (
    <p>
      All the {dots} obey the same list of moves, and walls just stop them.{" "}
      <strong>
        What is the shortest list that brings them all {hasDoor ? <>onto a {door}</> : "to one cell"}?
      </strong>
    </p>
  );
}
