import type { JSX } from "preact";
import { useAnswers } from "../hooks/useAnswers.js";
import { isTyping, useListener } from "../hooks/useListener.js";
import { usePlayback } from "../hooks/usePlayback.js";
import { type Opening, useSession } from "../hooks/useSession.js";
import { EXAMPLES } from "../model/examples.js";
import { Answer } from "./Answer.js";
import { Editor } from "./Editor.js";
import { Gallery } from "./Gallery.js";
import { Generate } from "./Generate.js";
import { Lengths } from "./Lengths.js";
import { Open } from "./Open.js";
import { Questions } from "./Questions.js";
import { Save } from "./Save.js";
import { Share } from "./Share.js";
import { Toast } from "./Toast.js";

export function App({ opening }: { opening: Opening }): JSX.Element {
  const session = useSession(opening);
  const puzzle = session.history.present;
  const answers = useAnswers(puzzle);
  const best = answers.search.result?.moves ?? undefined;
  const example = EXAMPLES.find(
    (candidate) => candidate.puzzle.grid === puzzle.grid && candidate.puzzle.question === puzzle.question,
  );
  const player = usePlayback(
    puzzle,
    best ?? "",
    puzzle === example?.puzzle && answers.search.phase === "done",
  );

  useListener(window, "keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isTyping(event)) return;
    event.preventDefault();
    session.change({ kind: key === "y" || event.shiftKey ? "redo" : "undo" });
  });

  return (
    <>
      <header class="masthead">
        <h1>
          <img src="logo.svg" alt="" width={32} height={32} draggable={false} />
          wayout
        </h1>
        <p>Draw a maze. Get an exact answer.</p>
        <div class="actions">
          <Open session={session} />
          <Generate session={session} />
          <Share session={session} />
          <Save session={session} answers={answers} />
        </div>
      </header>
      <main>
        <div class="workspace">
          <Questions session={session} />
          <Editor session={session} answers={answers} player={player} />
          <div class="findings">
            {puzzle.question === "walk" && !answers.fault && <Lengths session={session} answers={answers} />}
            <Answer session={session} answers={answers} player={player} />
            {example && (
              <p class="aside">
                <strong>{example.title}.</strong> {example.story}
              </p>
            )}
          </div>
        </div>
        <Gallery session={session} />
      </main>
      <Toast session={session} />
    </>
  );
}
