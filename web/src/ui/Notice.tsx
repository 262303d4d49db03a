import { notice } from "./notices";
import "./notice.css";

export function Notice() {
  return (
    <div role="alert">
      {notice.value && (
        <p key={notice.value} class="notice" popover="manual" ref={showOverSheets}>
          {notice.value}
        </p>
      )}
    </div>
  );
}

/** No z-index is above an open sheet; only a later popover is. */
function showOverSheets(element: HTMLElement | null) {
  element?.showPopover?.();
}
