import { InputError } from "../../maze/errors.js";
import { DOOR, FLOOR, START } from "../../maze/grid.js";
import type { ReadOptions } from "../options.js";
import { cellOfRoles, type Naming, parseLegend, type Role } from "../roles.js";
import { tidy } from "../text/lines.js";

const MAX_NAMED = 2000;

/** The cells that symbols stand for where no legend names them. */
export const USUAL: ReadonlyMap<string, number> = new Map(
  Object.entries({
    "#Xx1": 0,
    "._ 0": FLOOR,
    Ss: FLOOR | START,
    DdGgEe: FLOOR | DOOR,
    Bb: FLOOR | START | DOOR,
  }).flatMap(([symbols, cell]) => Array.from(symbols, (symbol) => [symbol, cell] as const)),
);

type Names = Map<string, Role[]>;

/** What one source of namings says: of rows of characters, and of rows of separated cells. */
interface Layer {
  readonly characters: Names;
  readonly values: Names;
}

function charactersIn(symbols: string): string[] {
  return symbols === "," ? [symbols] : [...symbols.replaceAll(",", "")];
}

function valuesIn(symbols: string): string[] {
  return symbols === "," ? [symbols] : symbols.split(",").filter(Boolean);
}

/** Among separated cells, `oG` can only be meant as two symbols. A number or a word is one. */
function runTogetherIn(symbols: string): string[] {
  return valuesIn(symbols).flatMap((value) => (/\d|^\p{L}{3,}$/u.test(value) ? [] : [...value]));
}

/** Gives each symbol the roles that `namings` list for it, in place of those that it had. */
function rename(names: Names, namings: readonly Naming[], symbolsIn: (symbols: string) => string[]): void {
  const renamed = new Set<string>();
  for (const [role, symbols] of namings) {
    for (const symbol of symbolsIn(symbols)) {
      const roles = (renamed.has(symbol) && names.get(symbol)) || [];
      names.set(symbol, roles.includes(role) ? roles : [...roles, role]);
      if (renamed.add(symbol).size > MAX_NAMED || names.size > MAX_NAMED) {
        throw new InputError("the legend is too long: the limit is 2,000 symbols");
      }
    }
  }
}

function addTo({ characters, values }: Layer, namings: readonly Naming[]): void {
  rename(characters, namings, charactersIn);
  rename(values, namings, runTogetherIn);
  rename(values, namings, valuesIn);
}

/** The symbols that have been named: by the options first, and then by the text so far. */
export class Legend {
  /** The `legend` option, which a suggested legend must repeat. */
  readonly given: string;
  readonly #options: Layer = { characters: new Map(), values: new Map() };
  readonly #written: Layer = { characters: new Map(), values: new Map() };
  #floors = "";

  constructor({ legend = "", wall }: ReadOptions) {
    this.given = legend;
    if (wall !== undefined) {
      const walls = [...tidy(wall.toLowerCase() + wall.toUpperCase())];
      addTo(this.#options, [["floor", "#,X,x,0,1,.,_"]]);
      addTo(
        this.#options,
        walls.map((symbol) => ["wall", symbol]),
      );
    }
    addTo(this.#options, parseLegend(tidy(legend)));
    this.write("");
  }

  /** Adds a legend that the text holds. It counts from here on. */
  write(legend: string): void {
    addTo(this.#written, parseLegend(legend));
    const symbols = [".", "_", ...this.#options.characters.keys(), ...this.#written.characters.keys()];
    const isFloor = (symbol: string): boolean => String(this.#rolesOf(symbol, false) ?? "floor") === "floor";
    this.#floors = `0${symbols.filter((symbol) => symbol !== " " && isFloor(symbol)).join("")}`;
  }

  /** Whether a line of text has floor that can be seen, unlike a space. */
  showsFloor(text: string): boolean {
    for (const symbol of this.#floors) if (text.includes(symbol)) return true;
    return false;
  }

  isNamed(symbol: string, isSeparated = false): boolean {
    return this.#rolesOf(symbol, isSeparated) !== undefined;
  }

  isKnown(symbol: string, isSeparated = false): boolean {
    return USUAL.has(symbol) || this.isNamed(symbol, isSeparated);
  }

  /** The cell that a symbol has been named as, if it has. */
  namedCell(symbol: string, isSeparated: boolean): number | undefined {
    const roles = this.#rolesOf(symbol, isSeparated);
    return roles && cellOfRoles(symbol, roles);
  }

  #rolesOf(symbol: string, isSeparated: boolean): Role[] | undefined {
    const names = isSeparated ? "values" : "characters";
    return this.#options[names].get(symbol) ?? this.#written[names].get(symbol);
  }
}
