import { render } from "preact";
import { App } from "./app";
import { restoreTrace } from "./state/trace";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/views.css";
import "./styles/edit.css";
import "./styles/narrow.css";

await restoreTrace();
const root = document.getElementById("app");
if (root) {
  root.replaceChildren();
  render(<App />, root);
}
