import { signal } from "@preact/signals";
import { pageIsVisible } from "./pageVisibility";
import { remembered } from "./rememberedValues";

const WORKER = "/notifications.js";

/** Browsers offer them over HTTPS only, and an iPhone only to a page on its home screen. */
export const offersNotifications = "Notification" in window && "serviceWorker" in navigator;

const choice = remembered("notifications", { wanted: false }, "device");
const permission = signal(offersNotifications ? Notification.permission : "denied");

export const notificationsAreOn = () => choice.value.wanted && permission.value === "granted";

/** Returns false if the browser refuses. */
export async function setNotifications(wanted: boolean): Promise<boolean> {
  choice.value = { wanted };
  if (!wanted) return true;
  permission.value = await Notification.requestPermission();
  if (permission.value === "granted") await navigator.serviceWorker.register(WORKER);
  return permission.value === "granted";
}

/** Calls the player back to a hidden page. It replaces any earlier one with the same `tag`. */
export async function notifyIfHidden(tag: string, text: string) {
  if (pageIsVisible.peek() || !notificationsAreOn() || Notification.permission !== "granted")
    return;
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification(text, { tag, icon: "/icon-192.png" });
}

/** Takes away those that the player has now seen for themselves. */
export async function clearNotifications() {
  if (!notificationsAreOn()) return;
  const worker = await navigator.serviceWorker.ready;
  for (const shown of await worker.getNotifications()) shown.close();
}
