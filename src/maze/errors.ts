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
