import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./IconButton";
import "./sheet.css";

interface Props {
  title: string;
  /** An urgent message from the page behind, which a screen reader can't reach from a dialog. */
  alert?: string;
  /** Without it the sheet can't be dismissed, and stays until it is no longer drawn. */
  onClose?(): void;
  children: ComponentChildren;
}

export function Sheet({ title, alert, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = () => dialog.current?.showModal();
  const close = () => onClose && dialog.current?.close();
  useLayoutEffect(open, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape is built in
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onClose={onClose ?? open}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <span role="status">{alert && <span class="tag urgent">{alert}</span>}</span>
        {onClose && <IconButton icon="close" label="Close" onClick={close} />}
      </div>
      <div class="sheet-body stack">{children}</div>
    </dialog>
  );
}
