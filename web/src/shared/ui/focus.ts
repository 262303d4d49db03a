import { useLayoutEffect, useRef } from "preact/hooks";
import { isUsingPointer } from "@/shared/device/pointer";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

const FIRST = "[data-first=true]:not([inert] *, :disabled)";

/** A group that asked for the focus while a sheet had it. */
let waiting: HTMLElement | null = null;

/** Focuses the group's `data-first` control whenever `trigger` becomes a new truthy value. */
export function useFocusOn<Group extends HTMLElement>(trigger: unknown) {
  const group = useRef<Group>(null);
  useLayoutEffect(() => {
    if (!trigger) return;
    if (document.querySelector("dialog[open]")) waiting = group.current;
    else focus(group.current?.querySelector(FIRST));
    return () => queueMicrotask(recoverLostFocus);
  }, [trigger]);
  return group;
}

/** Once a sheet has gone, focuses what has been waiting for the player, or else what opened it. */
export function returnFocus(opener: Element | null) {
  const isLast = !document.querySelector("dialog[open]");
  focus((isLast && waiting?.isConnected && waiting.querySelector(FIRST)) || opener);
  if (isLast) waiting = null;
  recoverLostFocus();
}

/** Removing the focused control leaves the keyboard at the top of the document. */
function recoverLostFocus() {
  if (document.activeElement !== document.body) return;
  focus(document.querySelector(FIRST) ?? document.querySelector("main"));
}

function focus(element?: Element | null) {
  // On a touch screen, a focus ring round a card would look like a hint or a first tap.
  const options = { preventScroll: true, focusVisible: !isUsingPointer.peek() };
  if (element instanceof HTMLElement) element.focus(options);
}

/** For a `toolbar`, which is the role to which a screen reader leaves the arrow keys. */
export function moveFocusWithArrows(event: KeyboardEvent) {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  buttons.at((from + step) % buttons.length)?.focus({ preventScroll: true });
}
