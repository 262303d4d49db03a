import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { EmptyState, Loading } from "@/shared/ui/loadingAndEmptyStates";
import { reloadIfOutdated } from "./outdatedBuild";

/** A page whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  const page = signal<FunctionComponent<Props>>(PageLoading);
  async function fetchPage() {
    page.value = await load().catch(() => (reloadIfOutdated() ? PageLoading : PageLoadFailed));
  }
  return function Lazy(props: Props) {
    useEffect(() => void fetchPage(), []);
    return <page.value {...props} />;
  };
}

function PageLoading() {
  return <Loading label="Loading" />;
}

/** A browser caches a failed import, so only a reload fetches the script again. */
function PageLoadFailed() {
  return (
    <EmptyState title="That didn't load" text="Check your connection, and try again.">
      <button type="button" class="button" onClick={() => location.reload()}>
        Try again
      </button>
    </EmptyState>
  );
}
