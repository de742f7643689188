import type { JSX } from "preact";
import type { Answers } from "../hooks/useAnswers.js";
import { Icon } from "./Icon.js";

export const PROOF_ICONS = { yes: "tick", no: "close", open: "clock" } as const;

/** The answer in brief, for a narrow screen, where the whole of it lies below the maze. */
export function Glance({ answers: { verdict, search } }: { answers: Answers }): JSX.Element {
  return (
    <div class="glance" aria-hidden="true">
      {verdict && (
        <span class={`badge proof-${verdict.proof}`}>
          <Icon name={search.phase === "working" ? "spinner" : PROOF_ICONS[verdict.proof]} />
          {verdict.headline}
        </span>
      )}
    </div>
  );
}
