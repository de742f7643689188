import type { WalkRules } from "../maze/rules.js";
import type { MazeOptions } from "./mazes.js";
import type { Report } from "./report.js";

/**
 * Says where the rules make floor of `--start` or `--door`. They are not refused, since a JSON level whose own
 * marks are unclear cannot be read without them.
 */
export function noteUnusedMarks(
  { start, door, freeStart, freeEnd, loop }: MazeOptions & WalkRules,
  report: Report,
): void {
  if (start && (loop || freeStart))
    report.note(
      `--start has no effect with ${loop ? "--loop" : "--free-start"}: the walk may begin elsewhere`,
    );
  if (door && (loop || freeEnd))
    report.note(`--door has no effect with ${loop ? "--loop" : "--free-end"}: the walk may end elsewhere`);
}
