import "./styles/theme.css";
import "./styles/page.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./app/App";
import { start } from "./app/start";

render(<App />, document.getElementById("app") as HTMLElement);
void start();
