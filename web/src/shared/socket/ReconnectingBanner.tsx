import { socket } from "./socket";
import "./reconnecting-banner.css";

export function ReconnectingBanner() {
  return (
    <div role="status">
      {socket.state.value === "down" && (
        <p class="reconnecting">
          <span class="spinner" />
          Reconnecting…
        </p>
      )}
    </div>
  );
}
