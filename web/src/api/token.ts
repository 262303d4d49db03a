import { signal } from "@preact/signals";

const KEY = "spades.token";

export const token = signal(stored());

export function keepToken(next: string | null) {
  token.value = next;
  try {
    if (next) localStorage.setItem(KEY, next);
    else localStorage.removeItem(KEY);
  } catch {
    // Where storage is blocked, the player lasts as long as the page.
  }
}

export function onTokenChangedElsewhere(listener: () => void) {
  addEventListener("storage", (event) => {
    if (event.key === KEY && event.newValue && event.newValue !== token.value) listener();
  });
}

function stored(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}
