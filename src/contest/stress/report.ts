import { checkEscape } from "../../check/blind.js";
import type { Screen } from "../../draw/canvas.js";
import { drawScene } from "../../draw/terminal.js";
import { plural, printable } from "../../formats/faults.js";
import { Maze } from "../../maze/maze.js";
import type { ContestFormat } from "../formats.js";
import type { Failure, StressReport } from "./stress.js";

const SHOWN_LINES = 60;
const SHOWN_COLUMNS = 120;

/** A report for people. */
export function describeReport(
  format: ContestFormat,
  report: StressReport,
  seed: number,
  screen: Screen,
): string {
  const { files, cases, slowestSeconds, failure, minimal } = report;
  if (!failure) {
    const tried = `${plural(cases, "case")} in ${plural(files, "file")}`;
    return `Passed ${tried} (seed ${seed}). The slowest file took ${slowestSeconds.toFixed(2)} s.\n`;
  }
  const { input, expected, execution, fault } = failure;
  const size = minimal
    ? "no case, row or column can go"
    : "shrunk until the time ran out; --duration gives more";
  return [
    `Failed: ${fault.message}.\n`,
    advice(failure, report),
    section(`Input (${size})`, input),
    section(format.anyShortest ? "Expected output (any shortest plan will do)" : "Expected output", expected),
    section("Actual output", execution.output),
    execution.errors ? section("Standard error", execution.errors) : "",
    pictures(format, failure, screen),
    `\nFound in file ${files} of seed ${seed}.\n`,
  ].join("");
}

function advice({ cases, fault, execution }: Failure, { files, minimal, slow }: StressReport): string {
  if (fault.cause === "time" && files > 1) {
    const earlier = `Its answers to the ${plural(files - 1, "file")} before were right.`;
    const slower = "For a slower language, raise --time-limit and --duration.";
    if (!slow) return `${earlier} Look for an endless loop or for weak pruning.\n${slower}\n`;
    const taken =
      execution.ending === "time"
        ? `over ${slow.seconds.toFixed(2)} s, so it may never end`
        : `${slow.seconds.toFixed(2)} s`;
    return `${earlier} The input below is what is slow: it takes ${taken}.\nLook for a missing prune: ${slow.argument}.\n${slower}\n`;
  }
  const needsEarlierCase = minimal && cases.length > 1 && fault.index;
  return needsEarlierCase
    ? "It takes more than one case to show this, so look for state that is not reset.\n"
    : "";
}

/** Empty lines are part of these formats, so they are made visible. */
function section(title: string, text: string): string {
  const lines = text === "" ? ["(nothing)"] : text.replace(/\r?\n$/, "").split(/\r?\n/);
  const shown = lines
    .slice(0, SHOWN_LINES)
    .map((line) => printable(line.slice(0, SHOWN_COLUMNS)) || "(empty line)");
  if (lines.length > SHOWN_LINES) shown.push(`(${plural(lines.length - SHOWN_LINES, "more line")})`);
  return `\n${title}:\n${shown.map((line) => `  ${line}\n`).join("")}`;
}

function pictures({ question }: ContestFormat, { cases, answers, fault }: Failure, screen: Screen): string {
  const index = fault.index ?? cases.length - 1;
  const { grid } = cases[index];
  const answer = answers[index];
  const subject = question === "escape" ? "the expected plan" : answer === null ? "no such walk" : "a walk";
  const right = `\nCase ${index + 1}, with ${subject}:\n${drawScene({ grid, question, moves: answer }, screen)}`;
  const replay = fault.moves === undefined ? undefined : checkEscape(Maze.fromGrid(grid), fault.moves);
  if (replay?.valid !== false) return right;
  const wrong = drawScene({ grid, question, moves: fault.moves, flagged: replay.start }, screen);
  return `${right}\nWith the actual plan, from a start that it leaves inside:\n${wrong}`;
}
