import { link } from "./connection";
import "./reconnecting.css";

export function Reconnecting() {
  return (
    <div role="status">
      {link.state.value === "down" && (
        <p class="reconnecting">
          <span class="spinner" />
          Reconnecting…
        </p>
      )}
    </div>
  );
}
