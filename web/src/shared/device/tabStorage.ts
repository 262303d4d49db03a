import { type Signal, signal } from "@preact/signals";

const PREFIX = "spades.tab.";

/** A signal that keeps its value across pages and reloads, until the tab is closed. */
export function remembered<Value extends object>(name: string, initial: Value): Signal<Value> {
  const stored = withStorage((storage) => JSON.parse(storage.getItem(PREFIX + name) ?? "null"));
  const value = signal<Value>({ ...initial, ...stored });
  value.subscribe((now) => withStorage((it) => it.setItem(PREFIX + name, JSON.stringify(now))));
  return value;
}

/** For when another player takes the tab over. */
export function forgetRemembered() {
  withStorage((storage) => storage.clear());
}

function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    // Where storage is blocked or full, a value lasts as long as the page.
    return undefined;
  }
}
