import { checkEscape } from "../check/blind.js";
import { CaseReader } from "../formats/judge.js";
import { InputError } from "../maze/errors.js";
import { Maze } from "../maze/maze.js";
import { answerCase } from "./answer.js";
import { type ContestCase, type ContestFormat, isWithinLimits } from "./formats.js";
import { type Answer, findFault, readOutput } from "./verdict.js";

/**
 * The cases of an input with their right answers. An answer file is checked against the solver, but for
 * cases beyond the judge's sizes, which may take long to solve: there its plans need only work.
 */
export function expectedAnswers(
  format: ContestFormat,
  input: string,
  answerFile?: string,
): { cases: ContestCase[]; answers: Answer[] } {
  const reader = new CaseReader(format.name, input);
  const cases = [...reader];
  const given = answerFile === undefined ? undefined : readOutput(format, cases.length, answerFile);
  const answers = cases.map((contestCase, index) => {
    if (given && !Array.isArray(given)) throw wrongAnswerFile(given.message);
    if (given && !isWithinLimits(format, contestCase)) {
      return format.question === "walk" ? given[index] : replayed(contestCase, given[index] ?? "", index);
    }
    const result = answerCase(contestCase, index);
    if ("cell" in result && result.cell) reader.failSealed(index, result.cell);
    return result.moves;
  });
  const fault = answerFile === undefined ? undefined : findFault(format, cases, answers, answerFile);
  if (fault) throw wrongAnswerFile(fault.message);
  return { cases, answers };
}

function replayed({ grid }: ContestCase, plan: string, index: number): string {
  const replay = checkEscape(Maze.fromGrid(grid), plan);
  if (!replay.valid) throw wrongAnswerFile(`case ${index + 1}: ${replay.reason}`);
  return plan;
}

function wrongAnswerFile(reason: string): InputError {
  return new InputError(`the answer file is wrong: ${reason}`);
}
