import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { Blank, Loading } from "../ui/Blank";
import { reloadIfOutdated } from "./build";

/** A page whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  const page = signal<FunctionComponent<Props>>(Fetching);
  async function fetchPage() {
    page.value = await load().catch(() => (reloadIfOutdated() ? Fetching : Unfetched));
  }
  return function Lazy(props: Props) {
    useEffect(() => void fetchPage(), []);
    return <page.value {...props} />;
  };
}

function Fetching() {
  return <Loading label="Loading" />;
}

/** A browser remembers a script that failed, so only a reload asks for it again. */
function Unfetched() {
  return (
    <Blank title="That didn't load" text="Check your connection, and try again.">
      <button type="button" class="button" onClick={() => location.reload()}>
        Try again
      </button>
    </Blank>
  );
}
