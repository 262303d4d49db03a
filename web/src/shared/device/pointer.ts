import { signal } from "@preact/signals";

/** Whether the player last used a finger or a mouse, and not the keyboard. */
export const isUsingPointer = signal(matchMedia("(pointer: coarse)").matches);

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(
    type,
    () => {
      isUsingPointer.value = type === "pointerdown";
    },
    { capture: true },
  );
}
