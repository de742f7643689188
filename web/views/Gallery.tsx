import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Layer } from "../board/Layer.js";
import type { Pen } from "../board/pen.js";
import { drawTerrain } from "../board/terrain.js";
import { viewOf } from "../board/view.js";
import type { Session } from "../hooks/useSession.js";
import { EXAMPLES, exampleOf, sheetOfExample } from "../model/examples.js";
import { type Puzzle, QUESTION_NAMES } from "../model/puzzle.js";
import { type Outline, outlineOf, type Recent } from "../model/recent.js";
import { stageOf } from "../model/scene.js";
import type { Sheet } from "../model/sheet.js";
import { messageOf } from "../model/words.js";
import { reopen } from "../storage/keeping.js";
import { IconButton } from "./Button.js";

const THUMBNAIL = { width: 72, height: 72, scrollLeft: 0, scrollTop: 0 };
/** Reading a maze of more cells, only for its picture, would hold up the page. */
const LARGEST_PICTURED = 100_000;
const WHEN = new Intl.DateTimeFormat("en", {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

export function Examples({ session }: { session: Session }): JSX.Element {
  const current = exampleOf(session.sheet);
  return (
    <Gallery title="Examples">
      {EXAMPLES.map((example) => (
        <li key={example.title}>
          <Tile
            title={example.title}
            outline={outlineOf(example.puzzle)}
            pictured={example.puzzle}
            isCurrent={example === current}
            onOpen={() => show(session, sheetOfExample(example))}
          />
        </li>
      ))}
    </Gallery>
  );
}

/** The visitor's own mazes, from every tab. */
export function RecentMazes({ session }: { session: Session }): JSX.Element | null {
  if (session.recent.length === 0) return null;
  return (
    <Gallery title="Your recent mazes">
      {session.recent.map((entry) => (
        <RecentMaze key={entry.fragment} entry={entry} session={session} />
      ))}
    </Gallery>
  );
}

function RecentMaze({ entry, session }: { entry: Recent; session: Session }): JSX.Element | null {
  const { outline, source, time, fragment } = entry;
  const isCurrent = session.sheet.lineage.storedAs === fragment;
  const [puzzle, setPuzzle] = useState<Puzzle | undefined>(isCurrent ? session.sheet : undefined);
  const isPictured = !outline || outline.rows * outline.cols <= LARGEST_PICTURED;
  useEffect(() => {
    if (isPictured && !puzzle) reopen(entry).then(setPuzzle, () => undefined);
  }, []);
  const shown = outline ?? (puzzle && outlineOf(puzzle));
  if (!shown) return null;
  const title = source === "drawn" ? "Drawn" : puzzle?.recipe ? "Generated" : "Opened";
  const open = async (): Promise<void> => {
    try {
      show(session, isCurrent ? undefined : await reopen(entry));
    } catch (error) {
      session.tell({ text: `This maze cannot be opened: ${messageOf(error)}.`, fault: true });
    }
  };
  const forget = (): void => {
    const undo = (): void => {
      session.remember(entry);
      session.tell();
    };
    session.forget(entry);
    session.tell({ text: "The maze is forgotten.", undo });
  };
  return (
    <li>
      <Tile
        title={time ? `${title} ${WHEN.format(time)}` : title}
        outline={shown}
        pictured={isPictured ? puzzle : undefined}
        isCurrent={isCurrent}
        onOpen={open}
      />
      <IconButton icon="close" label="Forget this maze" onClick={forget} />
    </li>
  );
}

/** Brings the maze into view, and the focus with it. */
function show(session: Session, sheet: Sheet | undefined): void {
  if (sheet) session.open(sheet);
  scrollTo(0, 0);
  document.querySelector<HTMLElement>(".stage")?.focus({ preventScroll: true });
}

function Gallery({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="gallery" aria-label={title} tabIndex={-1}>
      <h2>{title}</h2>
      <ul>{children}</ul>
    </section>
  );
}

interface TileProps {
  readonly title: string;
  readonly outline: Outline;
  readonly pictured?: Puzzle;
  readonly isCurrent: boolean;
  readonly onOpen: () => void;
}

function Tile({ title, outline, pictured, isCurrent, onOpen }: TileProps): JSX.Element {
  const thumbnail = useMemo(() => {
    if (!pictured) return undefined;
    const view = viewOf(pictured.grid, { ...THUMBNAIL, ratio: devicePixelRatio }, 1);
    const draw = (pen: Pen): void => drawTerrain(pen, stageOf(pictured).goals);
    return <Layer grid={pictured.grid} view={view} draw={draw} />;
  }, [pictured]);
  return (
    <button type="button" class="card" aria-current={isCurrent} onClick={onOpen}>
      <span class="thumbnail">{thumbnail}</span>
      <span>
        <strong>{title}</strong>
        {QUESTION_NAMES[outline.question]}, {outline.rows}&nbsp;×&nbsp;{outline.cols}
      </span>
    </button>
  );
}
