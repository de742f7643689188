import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { mazeToText } from "../../src/formats/write.js";
import { describePosition } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import { inCommandTerms, option } from "../../src/maze/terms.js";
import { download } from "../download.js";
import type { Answers } from "../hooks/useAnswers.js";
import type { Session } from "../hooks/useSession.js";
import { type Puzzle, rulesOf, stepsOf } from "../model/puzzle.js";
import { messageOf, sentence } from "../model/words.js";
import { Button } from "./Button.js";
import { Dialog } from "./Dialog.js";
import { Icon } from "./Icon.js";

interface Props {
  readonly session: Session;
  readonly answers: Answers;
}

export function Save({ session: { sheet, tell }, answers: { best, verdict, setting } }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const { grid, question } = sheet;
  const maze = Maze.fromGrid(grid);
  const moves = best?.moves;
  const start = best?.start && !setting.start ? `, from ${describePosition(best.start)}` : "";
  const caption = verdict && `${verdict.headline}. ${verdict.claim ?? "Not proven"}.`;
  const files = [
    { title: "The maze", name: "maze.txt", note: `for ${commandFor(sheet)}`, write: () => mazeToText(maze) },
    {
      title: question === "walk" ? "The walk" : "The plan",
      name: "plan.txt",
      note: `in E, N, S and W${start}`,
      write: moves === undefined ? undefined : () => `${moves}\n`,
    },
    {
      title: "The picture",
      name: "maze.svg",
      note: "animated",
      write: async () =>
        (await download(import("../../src/draw/svg.js"))).drawSvg(maze, {
          question,
          caption,
          ...(setting.fault ? {} : { ...rulesOf(sheet), moves, start: best?.start }),
        }),
    },
  ];
  const save = async (name: string, write: () => string | Promise<string>): Promise<void> => {
    try {
      offer(name, await write());
    } catch (error) {
      setOpen(false);
      tell({ text: sentence(messageOf(error)), fault: true });
    }
  };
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
              onClick={() => write && save(name, write)}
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

/** The command that asks the same question. */
function commandFor(puzzle: Puzzle): string {
  const steps = stepsOf(puzzle);
  const options = Object.keys(rulesOf(puzzle)).map((name) => option(name, true));
  if (steps !== undefined) options.push(option("steps", steps));
  else if (puzzle.question === "walk" && !puzzle.cover) options.push(option("longest", true));
  return inCommandTerms(["wayout", puzzle.question, ...options].join(" "));
}

/** Long enough for any browser to begin the download. */
const URL_LIFE_MS = 60_000;

function offer(name: string, text: string): void {
  const href = URL.createObjectURL(
    new Blob([text], { type: name.endsWith(".svg") ? "image/svg+xml" : "text/plain" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}
