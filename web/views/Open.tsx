import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { checkInputSize, decodeText } from "../../src/formats/bytes.js";
import type { ReadOptions } from "../../src/formats/options.js";
import { useIncoming } from "../hooks/useIncoming.js";
import type { Session } from "../hooks/useSession.js";
import { openText } from "../model/opening.js";
import { counted, figure, messageOf, sentence } from "../model/words.js";
import { Button } from "./Button.js";
import { Dialog, fieldsOf } from "./Dialog.js";
import { optionsOf, ReadFields } from "./ReadFields.js";

/** A text area is slow to lay out more characters than this. */
const LONGEST_SHOWN = 100_000;

/** Takes a maze that is typed, chosen, pasted or dropped. A bad one stays in the dialog, to be mended. */
export function Open({ session: { history, change, tell } }: { session: Session }): JSX.Element {
  const [form, setForm] = useState<{ fault?: string }>();
  const [text, setText] = useState("");

  const read = (source: string, options: ReadOptions, number: number): void => {
    const { puzzle, total, fault } = openText(source, options, number, history.present.question);
    change({ kind: "open", puzzle });
    setForm(undefined);
    const which = `maze ${figure(number)} of ${figure(total)}. Choose another under Open`;
    const opened = `Opened ${total > 1 ? which : `a maze of ${puzzle.grid.rows} × ${puzzle.grid.cols}`}.`;
    tell(fault ? { text: `${opened} ${sentence(fault)}`, fault: true } : { text: opened });
  };
  const receive = async (item: File | string, options: ReadOptions = {}, number = 1): Promise<void> => {
    try {
      checkInputSize(typeof item === "string" ? item.length : item.size);
      const source = typeof item === "string" ? item : decodeText(new Uint8Array(await item.arrayBuffer()));
      setText(source);
      read(source, options, number);
    } catch (error) {
      setForm({ fault: messageOf(error) });
    }
  };
  const submit = (item: File | string, fields: Record<string, string>): void =>
    void receive(item, optionsOf(fields), Number(fields.number));
  const dragging = useIncoming(receive);
  const shown = text.length <= LONGEST_SHOWN;

  return (
    <>
      <Button icon="open" label="Open" onClick={() => setForm({})} />
      {dragging && <div class="drop-zone">Drop a maze to open it</div>}
      {form && (
        <Dialog
          title="Open a maze"
          submit={["Open", (fields) => submit(text, fields)]}
          fault={form.fault}
          onClose={() => setForm(undefined)}
        >
          <p class="detail">
            Maze text, digit grids, JSON, Moving AI maps, thin walls or a judge's input. You can also paste or
            drop one anywhere on the page.
          </p>
          <label class="field">
            Maze text
            <textarea
              rows={8}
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
          <ReadFields open={form.fault?.includes("--")} />
        </Dialog>
      )}
    </>
  );
}
