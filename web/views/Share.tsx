import type { JSX } from "preact";
import type { Session } from "../hooks/useSession.js";
import { encodePuzzle } from "../model/link.js";
import { showInAddress } from "../storage/keeping.js";
import { Button } from "./Button.js";

export function Share({ session: { sheet, tell } }: { session: Session }): JSX.Element {
  const share = async (): Promise<void> => {
    const link = showInAddress(encodePuzzle(sheet));
    if (!link) return tell({ text: "This maze is too large for a link. Save it as a file.", fault: true });
    try {
      await navigator.clipboard.writeText(link);
      tell({ text: "Link copied. It holds the maze and the question." });
    } catch {
      tell({ text: "Copy the link from the address bar. It holds the maze and the question." });
    }
  };
  return <Button icon="link" label="Share" onClick={share} />;
}
