import type { Command } from "commander";
import type { Scene } from "../draw/scene.js";
import type { Position } from "../maze/grid.js";
import type { BlindRules, WalkRules } from "../maze/rules.js";
import type { WalkJob } from "../walk/result.js";
import type { MazeRank } from "./mazes.js";

const GROUP = "Rules:";

function inGroup(command: Command, options: Readonly<Record<string, string>>): Command {
  command.optionsGroup(GROUP);
  for (const [flags, meaning] of Object.entries(options)) command.option(flags, meaning);
  return command.optionsGroup("Options:");
}

export function addBlindRules(command: Command): Command {
  return inGroup(command, {
    "--slide": "every move goes on until the runner is blocked, lost or out",
    "--together": "one plan for all the mazes of the input",
  });
}

export function addWalkRules(command: Command): Command {
  return inGroup(command, {
    "--free-start": "the walk may begin on any open cell but a door",
    "--free-end": "the walk may stop anywhere, and doors are floor",
    "--loop": "the walk is a closed tour, and marks are floor",
    "--cover": "the walk crumbles all the floor",
  });
}

export function addAfter(command: Command): Command {
  return inGroup(command, { "--after <moves>": "ask only about the answers that begin with these moves" });
}

/** The rules among a command's options, which is all that the library may be given. */
export function blindRulesOf({ slide, skipUnreachable, after }: BlindRules): BlindRules {
  return { slide, skipUnreachable, after };
}

export function walkRulesOf({ freeStart, freeEnd, loop, cover, after }: WalkRules): WalkRules {
  return { freeStart, freeEnd, loop, cover, after };
}

/** The walk of a result or, where it has none, the position that was asked about. */
export function walkScenes(
  { moves, start }: { readonly status: string; readonly moves?: string | null; readonly start?: Position },
  { grid, freeStart, freeEnd, loop, after }: WalkJob,
): Scene[] {
  return [{ grid, question: "walk", moves: moves ?? after, start, freeStart, freeEnd, loop }];
}

/** The length that a walk must have. A judge's case brings its own T. */
export function stepsOf(
  { steps, cover }: WalkRules & { readonly steps?: number },
  maze: MazeRank,
): number | undefined {
  return cover ? steps : (steps ?? maze.steps);
}
