import type { JSX } from "preact";
import { type Effort, lacksMemory } from "../hooks/useSearch.js";
import { hasEnded } from "../solving/notebook.js";
import { Button } from "./Button.js";
import { Icon } from "./Icon.js";

/** Shows that an answer is still open, and stops or resumes its search. */
export function Searching({ effort }: { effort: Effort }): JSX.Element {
  const working = !hasEnded(effort);
  return (
    <div class="status">
      <span class="badge">
        <Icon name={working ? "spinner" : "clock"} />
        {working ? `Searching, ${Math.floor(effort.seconds)} s` : "Not proven"}
      </span>
      {lacksMemory(effort) ? (
        <span class="detail">Out of memory. The command can use more.</span>
      ) : (
        <EffortButton effort={effort} longer="Search longer" />
      )}
    </div>
  );
}

export function EffortButton({ effort, longer }: { effort: Effort; longer: string }): JSX.Element {
  const act = hasEnded(effort) ? effort.resume : effort.stop;
  const label = effort.phase === "failed" ? "Try again" : longer;
  return (
    <Button
      look="link"
      label={hasEnded(effort) ? label : "Stop"}
      // The second click of a double click would take the first one back.
      onClick={({ detail }) => detail <= 1 && act()}
    />
  );
}
