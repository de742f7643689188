import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { checkInputSize, textOfBytes } from "../../src/formats/bytes.js";
import { LegendError } from "../../src/formats/legend-error.js";
import type { ReadOptions } from "../../src/formats/options.js";
import { download } from "../download.js";
import { useIncoming } from "../hooks/useIncoming.js";
import type { Session } from "../hooks/useSession.js";
import { fragmentIn } from "../model/link.js";
import { firstOf, type Member } from "../model/sheet.js";
import { counted, figure, messageOf } from "../model/words.js";
import { Button } from "./Button.js";
import { Dialog, fieldsOf } from "./Dialog.js";
import { LegendForm } from "./LegendForm.js";
import { optionsOf, ReadFields } from "./ReadFields.js";

/** A text area is slow to lay out more characters than this. */
const LONGEST_SHOWN = 100_000;

/** Takes a maze that is typed, chosen, pasted or dropped. A bad one stays in the dialog, to be mended. */
export function Open({ session: { sheet, open, tell, flush } }: { session: Session }): JSX.Element {
  const [form, setForm] = useState<{ error?: unknown; members?: readonly Member[] }>();
  const [text, setText] = useState("");
  const [legend, setLegend] = useState("");

  const show = (members: readonly Member[]): void => {
    const first = firstOf(members);
    open(first);
    setForm(undefined);
    const size = `a maze of ${first.grid.rows} × ${first.grid.cols}`;
    tell({ text: `Opened ${members.length > 1 ? `a text of ${figure(members.length)} mazes` : size}.` });
  };
  const receive = async (item: File | string, options: ReadOptions = {}): Promise<void> => {
    try {
      checkInputSize(typeof item === "string" ? item.length : item.size);
      const source =
        typeof item === "string" ? item : await textOfBytes(new Uint8Array(await item.arrayBuffer()));
      const fragment = fragmentIn(source);
      if (fragment) {
        flush();
        location.hash = fragment;
        return setForm(undefined);
      }
      setText(source);
      setLegend(options.legend ?? "");
      const { openText } = await download(import("../model/opening.js"));
      const opened = openText(source, options, sheet.question);
      if (opened.error) setForm(opened);
      else show(opened.members);
    } catch (error) {
      setForm({ error });
    }
  };
  const submit = (item: File | string, fields: Record<string, string>): void =>
    void receive(item, optionsOf(fields));
  // A legend that is left over, out of sight, would change the next maze.
  const begin = (): void => {
    setLegend("");
    setForm({});
  };
  const dragging = useIncoming(receive);
  const error = form?.error;
  const fault = useMemo(() => (error ? { message: faultOf(error) } : undefined), [error]);
  const members = form?.members ?? [];
  const good = members.filter(({ puzzle }) => puzzle).length;
  const shown = text.length <= LONGEST_SHOWN;

  return (
    <>
      <Button icon="open" label="Open" onClick={begin} />
      {dragging && <div class="drop-zone">Drop a maze to open it</div>}
      {form && (
        <Dialog
          title="Open a maze"
          submit={["Open", (fields) => submit(text, fields)]}
          fault={fault}
          onClose={() => setForm(undefined)}
        >
          {error instanceof LegendError && <LegendForm error={error} onChange={setLegend} />}
          {good > 0 && (
            <Button
              label={`Open the ${good > 1 ? counted(good, "good maze") : "good maze"}`}
              onClick={() => show(members)}
            />
          )}
          {!fault && (
            <p class="detail">
              Maze text, digit grids, JSON, Moving AI maps, thin walls, a PNG, a judge's input or a link. You
              can also paste or drop one anywhere on the page.
            </p>
          )}
          <label class="field">
            Maze text
            <textarea
              rows={6}
              wrap="off"
              spellcheck={false}
              placeholder={
                shown
                  ? "S.#.\n..#.\n...D"
                  : `A text of ${counted(text.length, "character")}, too long to show`
              }
              value={shown ? text : ""}
              onInput={({ currentTarget }) => setText(currentTarget.value)}
            />
          </label>
          <label class="field">
            Or a file
            <input
              type="file"
              onChange={({ currentTarget: { files, form } }) =>
                files?.[0] && submit(files[0], fieldsOf(form))
              }
            />
          </label>
          <ReadFields
            open={namesOption(error) && !(error instanceof LegendError)}
            legend={legend}
            onLegend={setLegend}
          />
        </Dialog>
      )}
    </>
  );
}

/** The form takes the place of the message's advice on how to write a legend. */
function faultOf(error: unknown): string {
  return error instanceof LegendError ? messageOf(error).replace(/\. [A-Z].*/, "") : messageOf(error);
}

function namesOption(error: unknown): boolean {
  return error instanceof Error && messageOf(error) !== error.message;
}
