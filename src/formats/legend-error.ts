import { InputError, type TextPlace } from "../maze/errors.js";
import type { Role } from "./roles.js";

/** One of the symbols that a maze is written with. */
export interface SymbolUse {
  readonly symbol: string;
  readonly count: number;
  /** Whether the maze cannot be read until a legend names it. */
  readonly isDoubted: boolean;
  /** Its one role, where it has one or where the maze's outline shows that it is the wall. */
  readonly role?: Role;
}

/** One `ROLE=SYMBOL` of a legend. */
export function namingOf(role: string, symbol: string): string {
  return `${role}=${symbol.includes(" ") ? `"${symbol}"` : symbol}`;
}

/** A maze has symbols that are unknown, or that contradict each other. */
export class LegendError extends InputError {
  /** Every symbol of the maze. */
  readonly symbols: readonly SymbolUse[];
  readonly #given: string;

  constructor(message: string, place: TextPlace, symbols: readonly SymbolUse[], given: string) {
    super(message, place);
    this.symbols = symbols;
    this.#given = given;
  }

  /** A `legend` option that adds these roles to the one that was given. */
  legendFor(roles: Readonly<Record<string, Role | undefined>>): string {
    const isNews = (symbol: string): boolean =>
      !this.symbols.some((use) => use.symbol === symbol && !use.isDoubted && use.role === roles[symbol]);
    const namings = Object.entries(roles).flatMap(([symbol, role]) =>
      role && isNews(symbol) ? namingOf(role, symbol) : [],
    );
    return [this.#given, ...namings].join(" ").trim();
  }
}
