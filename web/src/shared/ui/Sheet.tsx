import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { TurnAlert } from "@/shared/live-game/TurnAlert";
import { ReconnectingBanner } from "@/shared/socket/ReconnectingBanner";
import { returnFocus } from "./focus";
import { IconButton } from "./IconButton";
import { Toast } from "./Toast";
import "./sheet.css";

interface Props {
  title: string;
  /** Without it the sheet can't be dismissed, and stays until it is no longer drawn. */
  onClose?(): void;
  children: ComponentChildren;
}

/** The open sheets' ids, with the topmost last. */
const openSheets = signal<string[]>([]);

/** A modal dialog, which rises from the bottom of a phone's screen. */
export function Sheet({ title, onClose, children }: Props) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const open = () => dialog.current?.showModal();
  const close = onClose && (() => dialog.current?.close());

  useLayoutEffect(() => {
    const opener = document.activeElement;
    open();
    openSheets.value = [...openSheets.value, id];
    return () => {
      openSheets.value = openSheets.value.filter((other) => other !== id);
      queueMicrotask(() => returnFocus(opener));
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape is built in
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onClose={onClose ?? open}
      onClick={(event) => event.target === dialog.current && close?.()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        {close && <IconButton icon="close" label="Close" onClick={close} />}
        <TurnAlert onReturn={close} />
        <Notices sheet={id} />
      </div>
      <div class="sheet-body stack">{children}</div>
    </dialog>
  );
}

/** Drawn in the topmost sheet if there is one, since all behind it is dimmed and unreadable. */
export function Notices({ sheet }: { sheet?: string }) {
  if (openSheets.value.at(-1) !== sheet) return null;
  return (
    <>
      <ReconnectingBanner />
      <Toast />
    </>
  );
}
