/** Where a fault stands in a text, counted from 1. */
export interface TextPlace {
  readonly line: number;
  readonly column?: number;
}

/** Bad input or usage. The message is written for the person who gave the input. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly place: TextPlace | undefined;

  constructor(message: string, place?: TextPlace) {
    super(message);
    this.place = place;
  }
}

export function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  throw new InputError(`${name} is ${JSON.stringify(value)}, but must be one of ${choices.join(", ")}`);
}

/** Refuses an option whose name is not among `known`, since a misspelt one would silently change the question. */
export function checkOptionNames(options: unknown, known: readonly string[]): void {
  if (options === undefined) return;
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new InputError("expected the options as an object");
  }
  const name = Object.keys(options).find((key) => !known.includes(key));
  if (name === undefined) return;
  const meant = known.find((key) => key.toLowerCase() === name.toLowerCase().replace(/[-_]/g, ""));
  const advice = meant ? `did you mean ${meant}?` : `the options are ${known.join(", ")}`;
  throw new InputError(`unknown option ${JSON.stringify(name)}: ${advice}`);
}

/** What an option takes. `any` leaves its value to be checked where it is used. */
export type OptionKinds = Readonly<Record<string, "boolean" | "string" | "count" | "any">>;

const EXPECTED = { boolean: "true or false", string: "a string", count: "a whole number from 0" };

/** Refuses an unknown option, or a value of the wrong kind. */
export function checkOptions(options: unknown, kinds: OptionKinds, otherNames: readonly string[] = []): void {
  checkOptionNames(options, [...Object.keys(kinds), ...otherNames]);
  for (const [name, value] of Object.entries(options ?? {})) {
    const kind = otherNames.includes(name) ? "any" : kinds[name];
    if (value === undefined || kind === "any" || typeof value === kind) continue;
    if (kind === "count" && Number.isInteger(value) && value >= 0) continue;
    const written = typeof value === "string" ? JSON.stringify(value) : String(value);
    throw new InputError(`${name} is ${written}, but must be ${EXPECTED[kind]}`);
  }
}
