import { computed, signal } from "@preact/signals";
import { type Route, routeOf } from "./routes";

// The URL is a signal, and not state inside preact-iso's `LocationProvider`, because the socket's
// handlers read and change it between renders.

/** The state of a history entry that follows another page of this site. */
const HAS_PREVIOUS_PAGE = "followed";

export const url = signal(location.pathname + location.search);

export const route = computed(() => {
  const { pathname, search } = new URL(location.origin + url.value);
  return routeOf(pathname, search);
});

export const isAt = (...pages: Route["page"][]) => pages.includes(route.value.page);

export function navigate(to: string) {
  if (to === url.peek()) return;
  history.pushState(HAS_PREVIOUS_PAGE, "", to);
  readUrl();
  scrollTo(0, 0);
}

/** Navigates, and takes the current page out of the history. */
export function redirect(to: string) {
  replaceUrl(to);
  readUrl();
  scrollTo(0, 0);
}

/** Goes to `fallback` if going back would leave the site. */
export function goBack(fallback: string) {
  if (history.state === HAS_PREVIOUS_PAGE) history.back();
  else navigate(fallback);
}

/** Changes what a reload would show, and leaves the page as it is. */
export function replaceUrl(to: string) {
  history.replaceState(history.state, "", to);
}

/** Lets plain links and the back button change the page without loading it again. */
export function followLinks() {
  addEventListener("popstate", readUrl);
  addEventListener("click", (event) => {
    const anchor = (event.target as Element).closest("a");
    const wantsNewTab = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (anchor?.origin !== location.origin || wantsNewTab) return;
    event.preventDefault();
    navigate(anchor.pathname + anchor.search);
  });
}

function readUrl() {
  url.value = location.pathname + location.search;
}
