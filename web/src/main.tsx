import "@/shared/styles/theme.css";
import "@/shared/styles/page.css";
import "@/shared/styles/controls.css";
import { render } from "preact";
import { App } from "@/app/App";
import { start } from "@/app/startup";

render(<App />, document.getElementById("app") as HTMLElement);
void start();
