import type { JSX } from "preact";
import { hasEnded, type Search } from "../hooks/useSearch.js";
import { Button } from "./Button.js";
import { Icon } from "./Icon.js";

/** Shows that an answer is still open, and stops or resumes its search. */
export function Effort({ search }: { search: Search<unknown> }): JSX.Element {
  const working = !hasEnded(search);
  return (
    <div class="status">
      <span class="badge">
        <Icon name={working ? "spinner" : "clock"} />
        {working ? `Searching, ${Math.floor(search.seconds ?? 0)} s` : "Not proven"}
      </span>
      <Button
        look="link"
        label={working ? "Stop" : "Search longer"}
        onClick={working ? search.stop : search.resume}
      />
    </div>
  );
}
