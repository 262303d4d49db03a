import { signal } from "@preact/signals";
import { api } from "@/shared/api/client";
import type { Balance, Item, Prices, Rewards } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { playSound } from "@/shared/device/sound";

export const balance = signal<Balance | null>(null);
/** `at` is the `performance.now()` from which its waits are counted. */
export const rewards = signal<(Rewards & { at: number }) | null>(null);

let newestRequest = 0;

/** On failure the old figures stay, since the next navigation or game refreshes them again. */
export async function refreshWallet() {
  const request = ++newestRequest;
  const [chips, claims] = await Promise.allSettled([
    api.get("/wallet"),
    api.get("/wallet/rewards"),
  ]);
  if (request !== newestRequest) return;
  if (chips.status === "fulfilled") balance.value = chips.value;
  if (claims.status === "fulfilled") rewards.value = { ...claims.value, at: performance.now() };
}

export async function transact(change: () => Promise<Balance>) {
  try {
    balance.value = await change();
    playSound("chips");
  } finally {
    await refreshWallet();
  }
}

export const canPay = (chips: number) => !balance.value || balance.value.chips >= chips;

export const owns = (item: Item) => rewards.value?.unlocked.includes(item) ?? false;

let lastPrices: Prices | undefined;

/** The current prices. While they load, it returns the last ones seen. */
export function usePrices() {
  const prices = useLoaded(() => api.get("/prices"), []);
  lastPrices = prices.value ?? lastPrices;
  return { ...prices, value: lastPrices };
}
