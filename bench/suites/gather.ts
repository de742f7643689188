import { join } from "node:path";
import { numberIn, publicBoard, readTable } from "../boards.js";
import type { Case, Settings, Suite } from "../suite.js";
import { isSolved, type OurRow, ourRows, tally } from "../targets.js";
import { GATHER, wayoutOn } from "../wayout.js";

/** The length of synchrowords' beam on each map, where it has one. */
const MAPS = { "sensorless/reactor.txt": 97, "vessels/corridor.txt": 284, "vessels/brain.txt": undefined };

function commandoCases(folder: string, settings: Settings): Case[] {
  return Array.from(readTable(join(folder, "commando/expected.tsv")), ([file, facts]) => {
    const board = publicBoard(folder, `commando/${file}`);
    const shortest = numberIn(facts, "shortest");
    return {
      name: board.name,
      group: shortest === undefined ? "commando, larger" : "commando",
      known: { atLeast: shortest, atMost: shortest },
      toBeat: numberIn(facts, "grader_limit"),
      solvers: wayoutOn(GATHER, board, settings),
    };
  });
}

function mapCases(folder: string, settings: Settings): Case[] {
  return Object.entries(MAPS).map(([path, toBeat]) => {
    const board = publicBoard(folder, path);
    return { name: board.name, toBeat, solvers: wayoutOn(GATHER, board, settings) };
  });
}

function hasKnownLength({ known }: OurRow): boolean {
  return known?.atMost !== undefined;
}

export const gather: Suite = {
  name: "gather",
  title: "Gathering, on other people's mazes",
  timeLimit: 10,
  sample: /zad3-0/,
  cases: (settings) =>
    settings.public === undefined
      ? []
      : [...commandoCases(settings.public, settings), ...mapCases(settings.public, settings)],
  targets(rows) {
    const commando = ourRows(rows, /^commando/);
    return [
      tally("commando: every known shortest length proven", commando.filter(hasKnownLength), isSolved),
      tally(
        "commando: the rest within the grader's limit",
        commando.filter((row) => !hasKnownLength(row)),
        ({ ours: { atMost = Infinity }, toBeat = 0 }) => atMost <= toBeat,
      ),
      ...ourRows(rows, /^(?!commando)/).map(({ name, ours: { atMost }, toBeat }) => ({
        goal: `${name}: gathered${toBeat === undefined ? "" : ` in fewer than ${toBeat} moves`}`,
        measured: atMost === undefined ? "no plan" : `${atMost} moves`,
        met: (atMost ?? Infinity) < (toBeat ?? Infinity),
      })),
    ];
  },
};
