import { InputError } from "../maze/errors.js";
import { DOOR, FLOOR, START, TILE, TILES } from "../maze/grid.js";
import { quote } from "./faults.js";

/** The bits of a cell that each role sets, beside `FLOOR` for all but the wall. */
const BITS = { wall: 0, floor: 0, start: START, door: DOOR, ...TILES } as const;

export type Role = keyof typeof BITS;
export const ROLES = Object.keys(BITS) as Role[];

/** One `role=symbols` of a legend. How `symbols` divides depends on the maze: see `Legend`. */
export type Naming = readonly [role: Role, symbols: string];

/** Quotes count only around a space, so that a quote can be a symbol too. */
const NAMING = /([^\s=]*)=(?:"([^"=]* [^"=]*)"|'([^'=]* [^'=]*)'|(\S*))|\S+/g;

/** Reads a legend such as `wall=% floor=oG`. */
export function parseLegend(text: string): Naming[] {
  return Array.from(text.matchAll(NAMING), ([whole, name, ...values]): Naming => {
    const symbols = values.find(Boolean);
    if (!symbols)
      throw new InputError(`the legend has ${quote(whole)}, but takes ROLE=SYMBOLS, as in wall=%`);
    const role = ROLES.find((known) => known === name.toLowerCase());
    if (role) return [role, symbols];
    throw new InputError(
      `in the legend's ${quote(whole)}, put one of these roles before the "=": ${ROLES.join(", ")}`,
    );
  });
}

/** The cell for a symbol with these roles. A start, a door and one tile can share a cell. */
export function cellOfRoles(symbol: string, roles: readonly Role[]): number {
  const named = [...new Set(roles)];
  const tiles = named.filter((role) => BITS[role] & TILE);
  if (tiles.length > 1 || (named.length > 1 && (named.includes("wall") || named.includes("hole")))) {
    throw new InputError(
      `the legend names ${quote(symbol)} as ${named.join(" and ")}, which one cell cannot be`,
    );
  }
  return named[0] === "wall" ? 0 : named.reduce((cell: number, role) => cell | BITS[role], FLOOR);
}

/** The roles that give this cell. */
export function rolesOfCell(cell: number): Role[] {
  if (cell === 0) return ["wall"];
  const roles = ROLES.filter(
    (role) => BITS[role] & cell & (START | DOOR) || (cell & TILE && BITS[role] === (cell & TILE)),
  );
  return roles.length > 0 ? roles : ["floor"];
}
