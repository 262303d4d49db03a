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

/** An open dialog is above every z-index, so the toast has to be a popover to cover it. */
function showOverSheets(element: HTMLElement | null) {
  element?.showPopover?.();
}
