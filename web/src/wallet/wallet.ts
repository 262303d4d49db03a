import { signal } from "@preact/signals";
import { api } from "../api/api";
import type { Balance, Item, Prices, Rewards } from "../api/generated";
import { sound } from "../device/sound";
import { useLoaded } from "../ui/useLoaded";

export const balance = signal<Balance | null>(null);
/** `at` is when the waits in it were measured. */
export const rewards = signal<(Rewards & { at: number }) | null>(null);

let newestRequest = 0;

/** If the wallet is down the old figures stay, since it is asked again at every turn of events. */
export async function refreshWallet() {
  const request = ++newestRequest;
  const [chips, claims] = await Promise.allSettled([api.balance(), api.rewards()]);
  if (request !== newestRequest) return;
  if (chips.status === "fulfilled") balance.value = chips.value;
  if (claims.status === "fulfilled") rewards.value = { ...claims.value, at: performance.now() };
}

export async function transact(change: () => Promise<Balance>) {
  try {
    balance.value = await change();
    sound("chips");
  } finally {
    await refreshWallet();
  }
}

export const canPay = (chips: number) => !balance.value || balance.value.chips >= chips;

export const owns = (item: Item) => rewards.value?.unlocked.includes(item) ?? false;

let lastPrices: Prices | undefined;

/** The live prices. The last ones seen stand in at once, so that a page need not wait for them. */
export function usePrices() {
  const prices = useLoaded(api.prices, []);
  lastPrices = prices.value ?? lastPrices;
  return { ...prices, value: lastPrices };
}
