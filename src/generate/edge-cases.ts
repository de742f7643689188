import { type ContestCase, type ContestFormat, limitFault } from "../contest/formats.js";
import { CaseReader } from "../formats/judge.js";
import { isFair } from "./fair.js";

/** The statement's sample, empty plans, ties between moves, exits in odd places, and the longest ways. */
const ESCAPES = `
  4 1101 0001 1100 1001
  1 0
  1 1
  2 00 00
  2 11 11
  3 000 000 000
  3 111 111 111
  3 111 100 111
  3 101 101 111
  3 111 101 101
  3 111 001 111
  3 101 001 101
  3 111 001 101
  3 010 111 010
  4 0000 0110 0110 0000
  4 1111 0011 1100 1111
  5 11011 11011 00000 11011 11011
  5 11111 10001 10101 10001 11011
  8 00000000 00000000 00000000 00000000 00000000 00000000 00000000 00000000
  8 11111111 11111111 11111111 11111111 11111111 11111111 11111111 11111111
  8 11111111 10000001 10000001 10000001 10000001 10000001 10000001 11111101
  8 11111111 00000001 11111101 10000101 10110101 10111101 10000001 11111111
  8 10111111 10100011 10101001 10101101 10101001 10101011 10001001 11111111`;

/** The statement's sample, the door too near, in the way or cut off, gaps in the lengths, and full tours. */
const WALKS = `
  4 4 5 S.X. ..X. ..XD ....
  3 4 5 S.X. ..X. ...D
  2 2 1 SD ..
  2 2 2 SD ..
  2 2 3 SD ..
  2 2 5 SD ..
  2 2 3 SD XX
  2 2 2 SX XD
  2 2 2 D. .S
  2 2 49 S. .D
  2 3 3 SD. X..
  2 3 5 ... DS.
  3 2 5 S. .. .D
  3 3 3 S.. DX. ...
  3 3 5 S.. DX. ...
  3 3 7 S.. DX. ...
  3 3 8 ... .S. ..D
  2 6 11 S..... D.....
  6 2 11 .. .. .. .. .. DS
  6 6 10 D..... ...... ...... ...... ...... .....S
  6 6 35 S..... ...... ...... ...... ...... D.....
  6 6 22 S..... XXXXX. ...... .XXXXX ...... XXXDX.
  6 6 20 S..... XXXXX. ...... .XXXXX ...... XXXDX.
  6 6 49 .S.... ...... ..X... ...X.. ...... .....D`;

function casesOf({ question }: ContestFormat, walks: string, escapes: string): ContestCase[] {
  return [...(question === "walk" ? new CaseReader("hdu1010", walks) : new CaseReader("hdu1813", escapes))];
}

/** The smallest and the largest floors that a variant's limits allow, which the lists above may not reach. */
function extremes(format: ContestFormat): ContestCase[] {
  const { minSide, maxSide, maxSteps } = format;
  const sides = [minSide, maxSide];
  const walks = sides.flatMap((rows) =>
    sides.flatMap((cols) => {
      const floor = rows * cols > 1 && `S${".".repeat(rows * cols - 2)}D`;
      return floor ? [1, rows + cols - 2, maxSteps].map((steps) => `${rows} ${cols} ${steps} ${floor}`) : [];
    }),
  );
  const escapes = sides.flatMap((side) =>
    ["0", "1"].map((cell) => `${side}\n${`${cell.repeat(side)}\n`.repeat(side)}`),
  );
  return casesOf(format, walks.join("\n"), escapes.join("")).filter((extreme) => isFair(extreme));
}

/** The statement's sample, if the limits allow it. */
export function sampleCases(format: ContestFormat): ContestCase[] {
  const sample = casesOf(format, WALKS, ESCAPES).slice(0, format.question === "walk" ? 2 : 1);
  return sample.some((contestCase) => limitFault(format, contestCase)) ? [] : sample;
}

export function edgeCases(format: ContestFormat): ContestCase[] {
  return [...casesOf(format, WALKS, ESCAPES), ...extremes(format)].filter(
    (edge) => !limitFault(format, edge),
  );
}
