import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MAX_SEED } from "../../src/generate/families.js";
import type { Session } from "../hooks/useSession.js";
import { KIND_NAMES, type Kind, type Order } from "../model/generating.js";
import { rulesOf } from "../model/puzzle.js";
import { firstOf } from "../model/sheet.js";
import { inPageTerms } from "../model/words.js";
import type { Generated } from "../solving/protocol.js";
import { pool } from "../solving/workers.js";
import { Button } from "./Button.js";
import { Dialog } from "./Dialog.js";

export function Generate({ session: { sheet, open } }: { session: Session }): JSX.Element {
  const { grid, question } = sheet;
  const [form, setForm] = useState<{ fault?: { message: string }; order?: Order }>();
  const [kind, setKind] = useState<Kind>("scatter");
  const [last, setLast] = useState({ exits: 1, count: 5, freeEnd: false });

  const submit = (fields: Record<string, string>): void => {
    const choices = {
      exits: Number(fields.exits ?? last.exits),
      count: Number(fields.count ?? last.count),
      freeEnd: fields.end === "anywhere",
    };
    const seed = fields.seed === "" ? Math.floor(Math.random() * 1_000_000) : Number(fields.seed);
    const [rows, cols] = [Number(fields.rows), Number(fields.cols)];
    const rules = { ...rulesOf(sheet), skipUnreachable: false, cover: false };
    setLast(choices);
    setForm({ order: { kind, rows, cols, seed, question, rules, ...choices } });
  };
  // Closing the dialog cancels the work.
  useLayoutEffect(() => {
    if (!form?.order) return undefined;
    return pool.run({ solver: "generate", job: form.order, timeLimit: Infinity }, (news) => {
      if (news.phase === "failed") return setForm({ fault: { message: inPageTerms(news.message) } });
      open(firstOf((news.result as Generated).members, "Level"));
      setForm(undefined);
    });
  }, [form]);

  return (
    <>
      <Button icon="dice" label="Generate" onClick={() => setForm({})} />
      {form && (
        <Dialog
          title="Generate a maze"
          submit={[form.order ? "Generating…" : "Generate", submit]}
          fault={form.fault}
          onClose={() => setForm(undefined)}
        >
          <label class="field">
            Kind
            <select value={kind} onChange={({ currentTarget }) => setKind(currentTarget.value as Kind)}>
              {Object.entries(KIND_NAMES).map(([value, name]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          </label>
          {kind === "level" && (
            <label class="field">
              One walk covers all the floor, and ends
              <select name="end">
                <option value="door">on the door</option>
                <option selected={last.freeEnd}>anywhere</option>
              </select>
            </label>
          )}
          <div class="fields">
            <Whole label="Rows" name="rows" initial={grid.rows} />
            <Whole label="Columns" name="cols" initial={grid.cols} />
            {kind === "level" && <Whole label="Levels" name="count" initial={last.count} />}
            {kind !== "level" && question === "escape" && (
              <Whole label="Exits" name="exits" initial={last.exits} />
            )}
            <label class="field">
              Seed
              <input type="number" name="seed" min={0} max={MAX_SEED} placeholder="random" />
            </label>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Whole({ label, name, initial }: { label: string; name: string; initial: number }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input type="number" name={name} min={1} required defaultValue={initial} />
    </label>
  );
}
