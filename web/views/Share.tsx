import type { JSX } from "preact";
import { type Session, showInAddress } from "../hooks/useSession.js";
import { encodePuzzle } from "../model/link.js";
import { Button } from "./Button.js";

export function Share({ session: { history, tell } }: { session: Session }): JSX.Element {
  const share = async (): Promise<void> => {
    const link = showInAddress(await encodePuzzle(history.present));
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
