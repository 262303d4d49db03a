const FULL = new Intl.NumberFormat("en");
const SHORT = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 2 });
const DAY = new Intl.DateTimeFormat("en", { dateStyle: "medium" });
const ON_THE_CLOCK = { timeStyle: "short", hourCycle: "h23" } as const;
const DAY_AND_TIME = new Intl.DateTimeFormat("en", { dateStyle: "medium", ...ON_THE_CLOCK });
const TIME = new Intl.DateTimeFormat("en", ON_THE_CLOCK);

/** With a real minus sign, which lines up with digits and is read aloud as one. */
export const formatNumber = (amount: number) => FULL.format(amount).replace("-", "−");

export const formatCompact = (amount: number) => SHORT.format(amount);

export const formatSigned = (amount: number) => `${amount > 0 ? "+" : ""}${formatNumber(amount)}`;

export const plural = (count: number, thing: string) =>
  `${formatNumber(count)} ${thing}${count === 1 ? "" : "s"}`;

export const formatDate = (epochMs: number) => DAY.format(epochMs);

export const formatDateTime = (epochMs: number) => DAY_AND_TIME.format(epochMs);

/** A time to come, on the device's calendar and to the nearest minute: "Tomorrow at 01:00". */
export function formatUpcoming(inMs: number, now = new Date()): string {
  const then = new Date(Math.round((now.getTime() + inMs) / 60_000) * 60_000);
  const tomorrow = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const names = { [DAY.format(now)]: "Today", [DAY.format(tomorrow)]: "Tomorrow" };
  return `${names[DAY.format(then)] ?? DAY.format(then)} at ${TIME.format(then)}`;
}

/** A long wait, rounded up to the minute: "3 h 5 min". */
export function formatDuration(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  const hours = Math.floor(minutes / 60);
  return [hours && `${hours} h`, minutes % 60 && `${minutes % 60} min`].filter(Boolean).join(" ");
}

/** A short wait, rounded up to the second: "4:05". */
export function formatCountdown(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
