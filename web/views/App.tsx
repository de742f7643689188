import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswers } from "../hooks/useAnswers.js";
import { useKeptFocus } from "../hooks/useKeptFocus.js";
import { usePlayback } from "../hooks/usePlayback.js";
import { useSession } from "../hooks/useSession.js";
import { exampleOf } from "../model/examples.js";
import { kindName } from "../model/generating.js";
import type { Arrival } from "../storage/keeping.js";
import { Answer } from "./Answer.js";
import { Editor } from "./Editor.js";
import { Examples, RecentMazes } from "./Gallery.js";
import { Generate } from "./Generate.js";
import { Lengths } from "./Lengths.js";
import { Open } from "./Open.js";
import { Questions } from "./Questions.js";
import { Save } from "./Save.js";
import { Share } from "./Share.js";
import { Toast } from "./Toast.js";

export function App({ arrival }: { arrival: Arrival }): JSX.Element {
  const session = useSession(arrival);
  const { sheet } = session;
  const answers = useAnswers(sheet);
  const example = exampleOf(sheet);
  const isUntouched = example !== undefined && session.history.past.at(-1)?.lineage !== sheet.lineage;
  const player = usePlayback(sheet, answers.best, isUntouched && answers.effort.phase === "done");
  const [showsMore, setShowsMore] = useState(false);
  useKeptFocus();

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
      <main tabIndex={-1}>
        <div class="workspace">
          <Questions session={session} showsMore={showsMore} onShowMore={setShowsMore} />
          <Editor session={session} answers={answers} player={player} showsTiles={showsMore} />
          <div class="findings" tabIndex={-1}>
            {answers.walks && !sheet.cover && (
              <Lengths session={session} answers={answers} known={answers.walks} />
            )}
            <Answer session={session} answers={answers} player={player} />
            {example && (
              <p class="aside">
                <strong>{example.title}.</strong> {example.story}
              </p>
            )}
            {sheet.recipe && !example && (
              <p class="aside">
                <strong>{kindName(sheet.recipe.kind)}.</strong> Generated from seed {sheet.recipe.seed}.
              </p>
            )}
          </div>
        </div>
        <RecentMazes session={session} />
        <Examples session={session} />
      </main>
      <Toast session={session} />
    </>
  );
}
