import { readMazes } from "../../src/formats/parse.js";
import { mazeToText } from "../../src/formats/write.js";
import { inCommandTerms } from "../../src/maze/terms.js";

/** Each maze of a text as its rows joined by slashes, or as its error's message. */
export function read(text, options) {
  return Array.from(readMazes(text, options), ({ maze, error }) =>
    maze ? mazeToText(maze).trimEnd().replaceAll("\n", "/") : inCommandTerms(error.message),
  );
}
