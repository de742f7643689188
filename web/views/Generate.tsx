import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FAMILIES, type Family, generateMaze, MAX_SEED } from "../../src/generate/families.js";
import { Maze } from "../../src/maze/maze.js";
import type { Session } from "../hooks/useSession.js";
import { KIND_NAMES } from "../model/generating.js";
import { rulesOf } from "../model/puzzle.js";
import { sheetOf } from "../model/sheet.js";
import { messageOf } from "../model/words.js";
import { Button } from "./Button.js";
import { Dialog } from "./Dialog.js";

export function Generate({ session: { sheet, open } }: { session: Session }): JSX.Element {
  const { grid, question } = sheet;
  const [form, setForm] = useState<{ fault?: { message: string } }>();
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
      const recipe = { kind: choices.family, seed };
      open(
        sheetOf(
          { ...rulesOf(sheet), skipUnreachable: false, grid: Maze.gridOf(maze), question, recipe },
          "opened",
        ),
      );
      setLast(choices);
      setForm(undefined);
    } catch (error) {
      setForm({ fault: { message: messageOf(error) } });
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
                  {KIND_NAMES[family]}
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
