import type { JSX } from "preact";
import type { Answers } from "../hooks/useAnswers.js";
import { type Effort, lacksMemory } from "../hooks/useSearch.js";
import { countOf } from "../model/knowledge.js";
import type { Puzzle } from "../model/puzzle.js";
import { nounOf } from "../model/verdict.js";
import { counted, figure, sentence } from "../model/words.js";
import { hasEnded } from "../solving/notebook.js";
import { EffortButton } from "./Searching.js";

/** How many walks have the length that is shown. */
export function Count({ answers, puzzle }: { answers: Answers; puzzle: Puzzle }): JSX.Element | null {
  const { walks, length, counting } = answers;
  if (!walks || length === undefined) return null;
  const total = countOf(walks, length);
  const walk = nounOf(puzzle);
  if (total === undefined) {
    return (
      <p class="count status detail">
        {describeCounting(counting, walk)}
        {counting && !lacksMemory(counting) && <EffortButton effort={counting} longer="Count for longer" />}
      </p>
    );
  }
  const [does, many] = puzzle.cover
    ? ["does it", "do it"]
    : ["has", "have"].map((verb) => `${verb} length ${figure(length)}`);
  const few = [`No ${walk} ${does}.`, `Just one ${walk} ${does}.`][Number(total)];
  return <p class="count">{few ?? `${counted(total, walk)} ${many}.`}</p>;
}

function describeCounting(counting: Effort | undefined, walk: string): string {
  if (counting && !hasEnded(counting)) return `Counting the ${walk}s…`;
  if (counting?.message) return sentence(`not counted: ${counting.message}`);
  if (counting?.stoppedBy === "memory") return "Not counted: it needs more memory than a page has.";
  return counting?.stoppedBy ? "Not counted: it needs more time." : "Not counted yet.";
}
