import { computed, signal } from "@preact/signals";
import { type Route, routeOf } from "./route";

export const path = signal(location.pathname);
export const route = computed(() => routeOf(path.value));

export const isAt = (...pages: Route["page"][]) => pages.includes(route.value.page);

export function go(to: string) {
  if (to === path.peek()) return;
  history.pushState(null, "", to);
  path.value = to;
  scrollTo(0, 0);
}

/** For leaving a page that the back button should not return to. */
export function goInstead(to: string) {
  history.replaceState(null, "", to);
  path.value = to;
  scrollTo(0, 0);
}

/** Lets plain links and the back button change the page without loading it again. */
export function followLinks() {
  addEventListener("popstate", () => {
    path.value = location.pathname;
  });
  addEventListener("click", (event) => {
    const anchor = (event.target as Element).closest("a");
    const wantsNewTab = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (anchor?.origin !== location.origin || wantsNewTab) return;
    event.preventDefault();
    go(anchor.pathname);
  });
}
