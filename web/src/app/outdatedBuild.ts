import { isAt } from "@/shared/routing/navigation";

const IDLE_CHECK_MS = 2000;
/** Limits reloads, since during an upgrade a reload may bring the same old build again. */
const MIN_PAGE_AGE_MS = 60_000;

/** This page's build id: the hashed names of its files, as the gateway computes it. */
export const pageBuild = [...(document.head.innerHTML.match(/assets\/[\w-]+\.\w+/g) ?? [])]
  .sort()
  .join(" ");

let idleTimer: ReturnType<typeof setInterval> | undefined;

let isOutdated = false;

/** Reloads if the server has another build and the page is old enough. Returns whether it does. */
export function reloadIfOutdated() {
  const reloads = isOutdated && performance.now() > MIN_PAGE_AGE_MS;
  if (reloads) location.reload();
  return reloads;
}

/** An outdated page reloads once it is idle in the lobby, where a reload loses nothing. */
export function onServerBuild(build: string) {
  clearInterval(idleTimer);
  isOutdated = Boolean(pageBuild) && build !== pageBuild;
  if (!isOutdated) return;
  let wasIdle = false;
  idleTimer = setInterval(() => {
    const isIdle = isAt("lobby") && !document.querySelector("dialog[open]");
    if (wasIdle && isIdle) reloadIfOutdated();
    wasIdle = isIdle;
  }, IDLE_CHECK_MS);
}
