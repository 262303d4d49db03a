import { render } from "preact";

render(<h1>Spades</h1>, document.getElementById("app") as HTMLElement);
