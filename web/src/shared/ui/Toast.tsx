import { toastMessage } from "./notify";
import "./toast.css";

export function Toast() {
  return (
    <div role="alert">
      {toastMessage.value && (
        <p key={toastMessage.value} class="toast" popover="manual" ref={showOverSheets}>
          {toastMessage.value}
        </p>
      )}
    </div>
  );
}

/** As a popover, it is not clipped by the sheet that holds it. */
function showOverSheets(element: HTMLElement | null) {
  element?.showPopover?.();
}
