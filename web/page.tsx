import { render } from "preact";
import { restoreSession } from "./hooks/useSession.js";
import { App } from "./views/App.js";

render(<App opening={await restoreSession()} />, document.body);
