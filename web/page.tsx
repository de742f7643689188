import { render } from "preact";
import { arrive } from "./storage/keeping.js";
import { App } from "./views/App.js";

render(<App arrival={await arrive()} />, document.body);
