import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FAMILIES, type Family, generateMaze, MAX_SEED } from "../../src/generate/families.js";
import { Maze } from "../../src/maze/maze.js";
import type { Session } from "../hooks/useSession.js";
import { messageOf } from "../model/words.js";
import { Button } from "./Button.js";
import { Dialog } from "./Dialog.js";

const FAMILY_NAMES: Record<Family, string> = {
  sparse: "Sparse: 10% walls",
  scatter: "Scattered: 25% walls",
  dense: "Dense: 36% walls",
  tree: "Corridors without loops",
  rooms: "Rooms",
};

export function Generate({ session: { history, change, tell } }: { session: Session }): JSX.Element {
  const { grid, question } = history.present;
  const [form, setForm] = useState<{ fault?: string }>();
  const [last, setLast] = useState({ family: "scatter" as Family, exits: 1 });

  const generate = (fields: Record<string, string>): void => {
    const choices = { family: fields.family as Family, exits: Number(fields.exits ?? last.exits) };
    const seed = fields.seed === "" ? Math.floor(Math.random() * 1_000_000) : Number(fields.seed);
    try {
      const maze = generateMaze({
        ...choices,
        rows: Number(fields.rows),
        cols: Number(fields.cols),
        seed,
        question,
      });
      change({ kind: "open", puzzle: { grid: Maze.gridOf(maze), question, own: true } });
      tell({ text: `Generated from seed ${seed}.` });
      setLast(choices);
      setForm(undefined);
    } catch (error) {
      setForm({ fault: messageOf(error) });
    }
  };

  return (
    <>
      <Button icon="dice" label="Generate" onClick={() => setForm({})} />
      {form && (
        <Dialog
          title="Generate a maze"
          submit={["Generate", generate]}
          fault={form.fault}
          onClose={() => setForm(undefined)}
        >
          <label class="field">
            Kind
            <select name="family">
              {FAMILIES.map((family) => (
                <option key={family} value={family} selected={family === last.family}>
                  {FAMILY_NAMES[family]}
                </option>
              ))}
            </select>
          </label>
          <div class="fields">
            <Count label="Rows" name="rows" initial={grid.rows} />
            <Count label="Columns" name="cols" initial={grid.cols} />
            {question === "escape" && <Count label="Exits" name="exits" initial={last.exits} />}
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

function Count({ label, name, initial }: { label: string; name: string; initial: number }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input type="number" name={name} min={1} required defaultValue={initial} />
    </label>
  );
}
