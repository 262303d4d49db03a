import { batch, computed, signal } from "@preact/signals";
import { type Route, routeOf } from "./route";

/** Marks an entry of the history that has another of this site's before it. */
const FOLLOWED = "followed";

export const path = signal(location.pathname);
const search = signal(location.search);
export const route = computed(() => routeOf(path.value, search.value));

export const isAt = (...pages: Route["page"][]) => pages.includes(route.value.page);

export function go(to: string) {
  if (to === path.peek() + search.peek()) return;
  history.pushState(FOLLOWED, "", to);
  readAddress();
  scrollTo(0, 0);
}

/** For leaving a page that the back button should not return to. */
export function goInstead(to: string) {
  amendAddress(to);
  readAddress();
  scrollTo(0, 0);
}

/** Someone who came by a link from elsewhere goes to `otherwise`, not off the site. */
export function goBack(otherwise: string) {
  if (history.state === FOLLOWED) history.back();
  else go(otherwise);
}

/** Changes what a reload would show, and leaves the page as it is. */
export function amendAddress(to: string) {
  history.replaceState(history.state, "", to);
}

/** Lets plain links and the back button change the page without loading it again. */
export function followLinks() {
  addEventListener("popstate", readAddress);
  addEventListener("click", (event) => {
    const anchor = (event.target as Element).closest("a");
    const wantsNewTab = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (anchor?.origin !== location.origin || wantsNewTab) return;
    event.preventDefault();
    go(anchor.pathname + anchor.search);
  });
}

function readAddress() {
  batch(() => {
    path.value = location.pathname;
    search.value = location.search;
  });
}
