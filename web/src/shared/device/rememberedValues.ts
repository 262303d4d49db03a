import { type Signal, signal } from "@preact/signals";

const PREFIX = "spades.remembered.";

/** Functions, because merely naming a storage throws where it is blocked. */
const STORAGES = { tab: () => sessionStorage, device: () => localStorage };
type Scope = keyof typeof STORAGES;

/** A signal that keeps its value across pages and reloads, in this tab or on this device. */
export function remembered<Value extends object>(
  name: string,
  initial: Value,
  scope: Scope = "tab",
): Signal<Value> {
  const key = PREFIX + name;
  const stored = withStorage(scope, (storage) => JSON.parse(storage.getItem(key) ?? "null"));
  const value = signal<Value>({ ...initial, ...stored });
  const first = value.peek();
  value.subscribe((now) => {
    if (now !== first) withStorage(scope, (storage) => storage.setItem(key, JSON.stringify(now)));
  });
  return value;
}

/** For when another player takes the browser over. */
export function forgetRemembered() {
  for (const scope of ["tab", "device"] as const) {
    withStorage(scope, (storage) => {
      for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
    });
  }
}

function withStorage<Result>(scope: Scope, use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(STORAGES[scope]());
  } catch {
    // Where storage is blocked or full, a value lasts as long as the page.
    return undefined;
  }
}
