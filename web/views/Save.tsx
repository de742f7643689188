import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { drawSvg } from "../../src/draw/svg.js";
import { mazeToText } from "../../src/formats/write.js";
import { Maze } from "../../src/maze/maze.js";
import type { Answers } from "../hooks/useAnswers.js";
import type { Session } from "../hooks/useSession.js";
import { Button } from "./Button.js";
import { Dialog } from "./Dialog.js";
import { Icon } from "./Icon.js";

interface Props {
  readonly session: Session;
  readonly answers: Answers;
}

export function Save({ session: { history }, answers: { search, verdict } }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const { grid, question, skipUnreachable } = history.present;
  const maze = Maze.fromGrid(grid);
  const moves = search.result?.moves ?? undefined;
  const caption = verdict && `${verdict.headline}. ${verdict.claim ?? "Not proven"}.`;
  const files = [
    { title: "The maze", name: "maze.txt", note: `for wayout ${question}`, write: () => mazeToText(maze) },
    {
      title: question === "walk" ? "The walk" : "The plan",
      name: "plan.txt",
      note: "in E, N, S and W",
      write: moves === undefined ? undefined : () => `${moves}\n`,
    },
    {
      title: "The picture",
      name: "maze.svg",
      note: "animated",
      write: () => drawSvg(maze, { question, moves, caption, skipUnreachable }),
    },
  ];
  return (
    <>
      <Button icon="save" label="Save" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Save" onClose={() => setOpen(false)}>
          {files.map(({ title, name, note, write }) => (
            <button
              key={name}
              type="button"
              class="button download"
              aria-disabled={!write}
              onClick={() => write && download(name, write())}
            >
              <Icon name="save" />
              <strong>{title}</strong>
              <span>
                {name}, {note}
              </span>
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}

/** Long enough for any browser to begin the download. */
const URL_LIFE_MS = 60_000;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(
    new Blob([text], { type: name.endsWith(".svg") ? "image/svg+xml" : "text/plain" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}
