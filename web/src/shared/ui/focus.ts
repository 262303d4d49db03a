import { useLayoutEffect, useRef } from "preact/hooks";
import { isUsingPointer } from "@/shared/device/pointer";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Focuses the group's `data-first` control whenever `trigger` becomes a new truthy value. */
export function useFocusOn<Group extends HTMLElement>(trigger: unknown) {
  const group = useRef<Group>(null);
  useLayoutEffect(() => {
    if (!trigger || document.querySelector("dialog[open]")) return;
    const first = group.current?.querySelector<HTMLElement>("[data-first=true]");
    // On a touch screen, a focus ring round a card would look like a hint or a first tap.
    first?.focus({ preventScroll: true, focusVisible: !isUsingPointer.peek() });
  }, [trigger]);
  return group;
}

export function moveFocusWithArrows(event: KeyboardEvent) {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  buttons.at((from + step) % buttons.length)?.focus({ preventScroll: true });
}
