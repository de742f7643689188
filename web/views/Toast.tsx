import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Session } from "../hooks/useSession.js";
import { Button, IconButton } from "./Button.js";
import { Icon } from "./Icon.js";

const SHOWN_MS = 4000;

export function Toast({ session: { notice, tell } }: { session: Session }): JSX.Element {
  useEffect(() => {
    const timer = notice && !notice.fault && !notice.undo ? setTimeout(() => tell(), SHOWN_MS) : undefined;
    return (): void => clearTimeout(timer);
  }, [notice]);
  return (
    <div role="alert">
      {notice && (
        <div class={notice.fault ? "toast fault" : "toast"}>
          <Icon name={notice.fault ? "alert" : "tick"} />
          <p>{notice.text}</p>
          {notice.undo && <Button look="link" label="Bring it back" onClick={notice.undo} />}
          <IconButton icon="close" label="Dismiss" onClick={() => tell()} />
        </div>
      )}
    </div>
  );
}
