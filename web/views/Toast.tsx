import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Session } from "../hooks/useSession.js";
import { IconButton } from "./Button.js";
import { Icon } from "./Icon.js";

const SHOWN_MS = 4000;

export function Toast({ session: { notice, tell } }: { session: Session }): JSX.Element {
  useEffect(() => {
    const timer = notice && !notice.fault ? setTimeout(() => tell(), SHOWN_MS) : undefined;
    return (): void => clearTimeout(timer);
  }, [notice]);
  return (
    <div role="alert">
      {notice && (
        <div class={notice.fault ? "toast fault" : "toast"}>
          <Icon name={notice.fault ? "alert" : "tick"} />
          <p>{notice.text}</p>
          <IconButton icon="close" label="Dismiss" onClick={() => tell()} />
        </div>
      )}
    </div>
  );
}
