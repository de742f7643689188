/**
 * Messages name an option as the library's users write it. The command and the playground reword it when they
 * show the message, so it stays a plain string that can be joined to others and sent between threads.
 */

/** How a message names an option: `{ legend }`, `{ freeEnd: true }` or `{ spaces: "floor" }`. */
export function option(name: string, value?: string | number | true): string {
  return value === undefined ? `{ ${name} }` : `{ ${name}: ${JSON.stringify(value)} }`;
}

/** How a message names the way to set a maze's marks. */
export function marksOption(name: "starts" | "doors"): string {
  return `withMarks(${option(name)})`;
}

const NAMED =
  /withMarks\(\{ (starts|doors) \}\)|\{ ([a-z][A-Za-z]*)(?:: (true|[\d.]+|"(?:[^"\\]|\\[\\"])*"))? \}/g;

/** Replaces each option that a message names. */
export function rewordOptions(
  message: string,
  reword: (name: string, value?: string | number | true) => string,
): string {
  return message.replace(NAMED, (_, marks?: string, name?: string, value?: string) =>
    reword((marks ?? name) as string, value && JSON.parse(value)),
  );
}

/** A message as the command shows it: `--legend`, `--free-end`, `--spaces floor` or `--door ROW,COL`. */
export function inCommandTerms(message: string): string {
  return rewordOptions(message, (name, value) => {
    if (name === "starts" || name === "doors") return `--${name.slice(0, -1)} ROW,COL`;
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    if (value === undefined || value === true) return flag;
    const text = String(value);
    if (/^[\w.,-]+$/.test(text)) return `${flag} ${text}`;
    // A shell would act on these between double quotes.
    return /["$`\\!]/.test(text) ? `${flag} '${text.replaceAll("'", "'\\''")}'` : `${flag} "${text}"`;
  });
}
