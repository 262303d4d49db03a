import { signal } from "@preact/signals";

export const pageIsVisible = signal(!document.hidden);

document.addEventListener("visibilitychange", () => {
  pageIsVisible.value = !document.hidden;
});
