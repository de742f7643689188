import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Layer } from "../board/Layer.js";
import type { Pen } from "../board/pen.js";
import { drawTerrain } from "../board/terrain.js";
import { viewOf } from "../board/view.js";
import type { Session } from "../hooks/useSession.js";
import { EXAMPLES } from "../model/examples.js";
import { type Puzzle, QUESTION_NAMES } from "../model/puzzle.js";
import { stageOf } from "../model/scene.js";

const THUMBNAIL = { width: 72, height: 72, scrollLeft: 0, scrollTop: 0 };

export function Gallery({ session: { history, change } }: { session: Session }): JSX.Element {
  const open = (puzzle: Puzzle): void => {
    change({ kind: "open", puzzle });
    scrollTo(0, 0);
  };
  return (
    <section class="gallery" aria-labelledby="gallery">
      <h2 id="gallery">Examples</h2>
      <ul>
        {EXAMPLES.map(({ title, puzzle }) => (
          <li key={title}>
            <button
              type="button"
              class="card"
              aria-current={puzzle.grid === history.present.grid}
              onClick={() => open(puzzle)}
            >
              <Thumbnail puzzle={puzzle} />
              <span>
                <strong>{title}</strong>
                {QUESTION_NAMES[puzzle.question]}, {puzzle.grid.rows}&nbsp;×&nbsp;{puzzle.grid.cols}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Thumbnail({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  return useMemo(() => {
    const view = viewOf(puzzle.grid, { ...THUMBNAIL, ratio: devicePixelRatio }, 1);
    const draw = (pen: Pen): void => drawTerrain(pen, stageOf(puzzle)("").goals);
    return (
      <span class="thumbnail">
        <Layer grid={puzzle.grid} view={view} draw={draw} />
      </span>
    );
  }, [puzzle]);
}
