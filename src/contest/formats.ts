import { CELL_KINDS, type ContestCase, JUDGE_SYMBOLS } from "../formats/judge.js";
import { JUDGES, type Judge } from "../formats/options.js";
import { DOOR, FLOOR, MOVE_LETTERS, MOVE_WORDS, START } from "../maze/grid.js";

export const FORMAT_NAMES = JUDGES;
export type FormatName = Judge;
export type { ContestCase };

/** One contest problem: how it is written, and what its judge allows. */
export interface ContestFormat {
  readonly name: FormatName;
  readonly question: "escape" | "walk";
  /** Whether the input starts with the number of cases. */
  readonly counted: boolean;
  /** Whether the judge accepts every shortest plan, or only the first in dictionary order. */
  readonly anyShortest: boolean;
  readonly minSide: number;
  readonly maxSide: number;
  /** The largest T, for walks. */
  readonly maxSteps: number;
  readonly seconds: number;
}

const ESCAPE = { question: "escape", minSide: 1, maxSide: 8, maxSteps: 0, seconds: 4 } as const;
const WALK = { question: "walk", minSide: 2, maxSide: 6, maxSteps: 49, seconds: 1 } as const;

export const FORMATS: Record<FormatName, ContestFormat> = {
  hdu1813: { ...ESCAPE, name: "hdu1813", counted: false, anyShortest: false },
  uva851: { ...ESCAPE, name: "uva851", counted: true, anyShortest: true },
  hdu1010: { ...WALK, name: "hdu1010", counted: false, anyShortest: false },
};

export function isWithinLimits({ maxSide }: ContestFormat, { grid }: ContestCase): boolean {
  return grid.rows <= maxSide && grid.cols <= maxSide;
}

/** Which of the statement's limits a case breaks, if any. */
export function limitFault(
  { minSide, maxSide, maxSteps }: ContestFormat,
  { grid, steps }: ContestCase,
): string | undefined {
  const { rows, cols } = grid;
  if (Math.min(rows, cols) < minSide || Math.max(rows, cols) > maxSide) {
    return `the maze is ${rows} × ${cols}, but a side must be from ${minSide} to ${maxSide}`;
  }
  return steps === undefined || (steps >= 1 && steps <= maxSteps)
    ? undefined
    : `T must be from 1 to ${maxSteps}`;
}

/** The judge's input for these cases. */
export function writeInput(
  { name, question, counted }: ContestFormat,
  cases: readonly ContestCase[],
): string {
  let text = counted ? `${cases.length}\n` : "";
  for (const { grid, steps } of cases) {
    const { rows, cols, cells } = grid;
    text += question === "walk" ? `${rows} ${cols} ${steps}\n` : `${rows}\n`;
    const line = new Array<string>(cols);
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        line[col] = JUDGE_SYMBOLS[name][CELL_KINDS.indexOf(cells[row * cols + col] & (FLOOR | START | DOOR))];
      }
      text += `${line.join("")}\n`;
    }
  }
  return question === "walk" ? `${text}0 0 0\n` : text;
}

/** What the judge expects for case `index`, whose plan or walk is `moves`, or null if there is no walk. */
export function writeAnswer({ question }: ContestFormat, moves: string | null, index: number): string {
  if (moves === null) return "NO\n";
  if (question === "walk") return "YES\n";
  let text = index === 0 ? "" : "\n";
  for (let i = 0; i < moves.length; i++) text += `${MOVE_WORDS[MOVE_LETTERS.indexOf(moves[i])]}\n`;
  return text;
}

/** The judge's output for a whole file. */
export function writeOutput(format: ContestFormat, answers: readonly (string | null)[]): string {
  return answers.map((moves, index) => writeAnswer(format, moves, index)).join("");
}
