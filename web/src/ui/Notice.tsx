import { notice } from "./notices";
import "./notice.css";

export function Notice() {
  return (
    <div role="alert">
      {notice.value && (
        <p key={notice.value} class="notice">
          {notice.value}
        </p>
      )}
    </div>
  );
}
