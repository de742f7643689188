import { PLACEMENTS } from "../src/generate/families.js";
import { freshBoard } from "./boards.js";
import type { Case, Settings } from "./suite.js";
import { type Question, wayoutOn } from "./wayout.js";

type CaseMaker = (job: string, question: Question, kinds: readonly string[], settings: Settings) => Case[];

/** Makes a case for each placement of each kind, such as `rooms-128`. `groupOf` names its line of the page. */
export function walkCases(groupOf: (kind: string) => string): CaseMaker {
  return (job, question, kinds, settings) =>
    kinds.flatMap((kind) =>
      PLACEMENTS.map((placement) => ({
        name: `${kind}-${placement} ${job}`,
        group: `${job}, ${groupOf(kind)}`,
        solvers: wayoutOn(question, freshBoard(`${kind}-${placement}`, settings.seed), settings),
      })),
    );
}
