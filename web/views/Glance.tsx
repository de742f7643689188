import type { JSX } from "preact";
import type { Effort } from "../hooks/useSearch.js";
import type { Verdict } from "../model/verdict.js";
import { hasEnded } from "../solving/notebook.js";
import { Icon } from "./Icon.js";

export const PROOF_ICONS = { yes: "tick", no: "close", open: "clock" } as const;

/** The answer in brief, for a narrow screen, where the whole of it lies below the maze. */
export function Glance({ verdict, effort }: { verdict?: Verdict; effort: Effort }): JSX.Element {
  return (
    <div class="glance" aria-hidden="true">
      {verdict && (
        <span class={`badge proof-${verdict.proof}`}>
          <Icon
            name={verdict.proof === "open" && !hasEnded(effort) ? "spinner" : PROOF_ICONS[verdict.proof]}
          />
          {verdict.headline}
        </span>
      )}
    </div>
  );
}
