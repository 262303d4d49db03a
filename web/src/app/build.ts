import { isAt } from "./navigation";

const LOOK_EVERY_MS = 2000;
/** While gateways of two builds run side by side, a reload may bring the same page again. */
const YOUNGEST_PAGE_MS = 60_000;

/** As the gateway names a build: by the hashed files that its page starts with. */
export const ownBuild = [...(document.head.innerHTML.match(/assets\/[\w-]+\.\w+/g) ?? [])]
  .sort()
  .join(" ");

let watching: ReturnType<typeof setInterval> | undefined;

let isOutdated = false;

/** The files of an outdated page may be gone from every gateway. Returns whether it reloads. */
export function reloadIfOutdated() {
  const reloads = isOutdated && performance.now() > YOUNGEST_PAGE_MS;
  if (reloads) location.reload();
  return reloads;
}

/** An outdated page reloads once it has rested in the lobby, where nothing can be lost by it. */
export function noteServersBuild(build: string) {
  clearInterval(watching);
  isOutdated = Boolean(ownBuild) && build !== ownBuild;
  if (!isOutdated) return;
  let wasResting = false;
  watching = setInterval(() => {
    const isResting = isAt("lobby") && !document.querySelector("dialog[open]");
    if (wasResting && isResting) reloadIfOutdated();
    wasResting = isResting;
  }, LOOK_EVERY_MS);
}
