import { render } from "preact";
import { App } from "./app";
import { restoreWorld } from "./state/level";
import { restoreTrace } from "./state/trace";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/views.css";
import "./styles/edit.css";
import "./styles/narrow.css";

await Promise.all([restoreTrace(), restoreWorld()]);
const root = document.getElementById("app");
if (root) {
  root.replaceChildren();
  render(<App />, root);
}
