import { signal } from "@preact/signals";

const narrow = matchMedia("(width < 520px)");

export const screenIsNarrow = signal(narrow.matches);

narrow.addEventListener("change", () => {
  screenIsNarrow.value = narrow.matches;
});
