import type { JSONPath } from "jsonc-parser";
import { InputError } from "../../maze/errors.js";
import { DOOR, type Grid, type Position, START } from "../../maze/grid.js";
import { option } from "../../maze/terms.js";
import { printable, quote } from "../faults.js";
import type { ReadOptions } from "../options.js";
import { tidy } from "../text/lines.js";
import type { Literal } from "./literal.js";
import { symbolOfField } from "./rows.js";
import { rowOfText, type Table } from "./table.js";

type Fields = Record<string, unknown>;
type Rows = (string | unknown[])[];

/** One maze within a literal: its rows or its text, and the fields of the object that holds it. */
export interface Level {
  readonly path: JSONPath;
  readonly content: Rows | string | InputError;
  readonly fields: Fields;
}

const GRID_KEY = /^(maze|grid|map|layout|tiles|rows|board|cells|data|levels?|mazes)$/i;
const PLACE_SUFFIX = "s?[_-]?(pos|position|point|cell|x|y|row|col)?$";
const MARK_KEYS = {
  starts: new RegExp(`^(start|player|entrance|entry|spawn|source)${PLACE_SUFFIX}`, "i"),
  doors: new RegExp(`^(door|exit|goal|end|finish|target)${PLACE_SUFFIX}`, "i"),
};
const SHAPE = 'expected an array of rows, such as ["S.#", "..D"] or [[0, 0, 1], [1, 0, 0]]';

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isRows(value: unknown): value is Rows {
  return Array.isArray(value) && value.every((row) => typeof row === "string" || Array.isArray(row));
}

/** Whether a value lists mazes: it is one level deeper than a maze, or holds objects or whole texts. */
function isList(value: unknown): value is unknown[] {
  if (!Array.isArray(value)) return false;
  const isMaze = (item: unknown): boolean =>
    isRows(item) && item.some((row) => Array.isArray(row) || row.length > 1);
  const hasLongCells = (item: Rows): boolean =>
    item.some((cell) => /^(wall|floor|path|open|empty|-\d+)$/i.test(String(cell)));
  return (
    value.some((item) => isObject(item) || (typeof item === "string" && /\n./.test(item))) ||
    (value.every(isRows) && value.some(isMaze) && !value.some(hasLongCells))
  );
}

/** The keys of an object that may hold its maze: those with a telling name, or else any that could. */
function gridKeysOf(fields: Fields): string[] {
  const keys = Object.keys(fields).filter((key) => {
    const value = fields[key];
    if (typeof value === "string") return value.includes("\n") || /^maze$/i.test(key);
    return isObject(value) ? GRID_KEY.test(key) : isList(value) || isRows(value);
  });
  const named = keys.filter((key) => GRID_KEY.test(key));
  return named.length > 0 ? named : keys;
}

export function* levelsOf(
  literal: Literal,
  value = literal.value,
  path: JSONPath = [],
  fields: Fields = {},
): Generator<Level> {
  const fault = (message: string): Level => ({
    path,
    fields,
    content: new InputError(message, literal.placeOf(path)),
  });
  if (isObject(value)) {
    const keys = gridKeysOf(value);
    if (keys.length === 1)
      yield* levelsOf(literal, value[keys[0]], [...path, keys[0]], { ...fields, ...value });
    else if (keys.length === 0) yield fault(`no field of this object holds a maze: ${SHAPE}`);
    else
      yield fault(
        `${keys.slice(0, 2).map(quote).join(" and ")} may each hold the maze: name only that one "maze"`,
      );
  } else if (isList(value)) {
    const shared = { legend: fields.legend };
    for (const [index, item] of value.entries()) yield* levelsOf(literal, item, [...path, index], shared);
  } else if (typeof value === "string") yield { path, fields, content: value };
  else if (!isRows(value)) yield fault(SHAPE);
  // Thin walls and legend lines are text, also where each line is a string of its own.
  else if (/^(legend:|\+[- ]|o-|[┌╔┏╭])/.test(String(value[0])))
    yield { path, fields, content: value.join("\n") };
  else yield { path, fields, content: value };
}

function symbolOfValue(value: unknown): string {
  if (typeof value === "string")
    return value.length === 1 && value < "\x7f" ? value : symbolOfField(tidy(value));
  if (typeof value === "object") return value ? "[…]" : "null";
  return String(Number(value));
}

export function tableOfLevel(literal: Literal, path: JSONPath, rows: Rows): Table {
  return {
    rows: rows.map((row) =>
      typeof row === "string" ? rowOfText(tidy(row.replace(/\n$/, ""))) : row.map(symbolOfValue),
    ),
    isSeparated: Array.isArray(rows[0]),
    placeOf(row, col) {
      const cells = rows[row];
      if (typeof cells === "string") return literal.placeOf([...path, row], col + 1);
      return literal.placeOf([...path, row, Math.min(col, cells.length - 1)]);
    },
  };
}

export function titleOf({ name, title }: Fields): string | undefined {
  const text = [title, name].find((value) => typeof value === "string" && value.trim());
  return text ? printable(String(text).slice(0, 100)) : undefined;
}

export function stepsOf({ steps }: Fields): number | undefined {
  return Number.isSafeInteger(steps) && Number(steps) >= 0 ? Number(steps) : undefined;
}

/** The legend that a level brings. One in another form must not be ignored. */
export function legendOf({ legend }: Fields, options: ReadOptions): string | undefined {
  if (typeof legend === "string") return legend;
  if (legend === undefined || options.legend !== undefined) return undefined;
  throw new InputError(
    `the field "legend" is no string such as "wall=% start=P": say what it says with ${option("legend")}`,
  );
}

/** The marks that a level's fields add to its grid. Refuses fields that give a place or a size in another way. */
export function marksOf(
  fields: Fields,
  grid: Grid,
  options: ReadOptions,
): Pick<ReadOptions, "starts" | "doors"> {
  const sizes = [fields.rows ?? fields.height, fields.cols ?? fields.width].filter(Number.isInteger);
  if (sizes.length === 2 && String(sizes) !== String([grid.rows, grid.cols])) {
    throw new InputError(
      `the fields give the size ${sizes.join(" × ")}, but the maze is ${grid.rows} × ${grid.cols}`,
    );
  }
  const marks: { starts?: Position[]; doors?: Position[] } = {};
  for (const [name, flag] of [
    ["starts", START],
    ["doors", DOOR],
  ] as const) {
    if (options[name]) continue;
    for (const [key, value] of Object.entries(fields)) {
      const match = MARK_KEYS[name].exec(key);
      if (!match || (!value && value !== 0) || (typeof value !== "object" && !match[2])) continue;
      if (grid.cells.some((cell) => cell & flag)) break;
      const places = [value].flat();
      if (!places.every((place) => isObject(place) && "row" in place && "col" in place)) {
        const forms = `write it as {"row": 0, "col": 3}, or give ${option(name)}`;
        throw new InputError(`the field ${quote(key)} may count x or the row first: ${forms}`);
      }
      marks[name] = places as Position[];
    }
  }
  return marks;
}
