import type { JSX } from "preact";
import type { Session } from "../hooks/useSession.js";
import { rulesOf } from "../model/puzzle.js";
import { sheetOf } from "../model/sheet.js";
import { figure, sentence } from "../model/words.js";
import { IconButton } from "./Button.js";
import { NumberField } from "./NumberField.js";

/** Chooses among the mazes that were opened or generated together. The arrows pass over bad ones. */
export function Chooser({ session: { sheet, open, tell } }: { session: Session }): JSX.Element | null {
  if (!sheet.collection) return null;
  const { members, index, noun = "Maze" } = sheet.collection;
  const choose = (chosen: number): void => {
    const { puzzle, fault } = members[chosen];
    // The question and the rules that the visitor chose hold for the next maze too.
    const question = sheet.question === members[index].puzzle?.question ? {} : { question: sheet.question };
    const asked = { ...question, ...rulesOf(sheet), skipUnreachable: false };
    if (puzzle)
      open(sheetOf({ ...puzzle, ...asked }, sheet.source && "opened", { members, noun, index: chosen }));
    tell(fault === undefined ? undefined : { text: sentence(fault), fault: true });
  };
  const before = members.findLastIndex(({ puzzle }, other) => puzzle && other < index);
  const after = members.findIndex(({ puzzle }, other) => puzzle && other > index);
  const name = noun.toLowerCase();
  return (
    <nav class="chooser" aria-label={`${noun}s`}>
      <IconButton
        icon="back"
        label={`Previous ${name}`}
        disabled={before < 0}
        onClick={() => choose(before)}
      />
      {noun}
      <NumberField
        label={`${noun} number`}
        value={index + 1}
        min={1}
        max={members.length}
        onCommit={(number) => choose(number - 1)}
      />
      <span>of {figure(members.length)}</span>
      <IconButton icon="forward" label={`Next ${name}`} disabled={after < 0} onClick={() => choose(after)} />
      <span class="title">{members[index].title}</span>
    </nav>
  );
}
