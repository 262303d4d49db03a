import { useState } from "preact/hooks";

/** The server's lists page forwards only, so the way back is remembered here. */
export function usePages() {
  const [cursors, setCursors] = useState<string[]>([]);
  return {
    after: cursors.at(-1),
    forward: (next: string) => setCursors([...cursors.filter((seen) => seen !== next), next]),
    back: () => setCursors(cursors.slice(0, -1)),
    rewind: () => setCursors([]),
  };
}

export function Pager({
  pages,
  next,
}: {
  pages: ReturnType<typeof usePages>;
  next: string | null;
}) {
  if (!pages.after && !next) return null;
  return (
    <div class="row">
      <button
        type="button"
        class="button small"
        data-repeatable
        disabled={!pages.after}
        onClick={pages.back}
      >
        Previous
      </button>
      <button
        type="button"
        class="button small"
        data-repeatable
        disabled={!next}
        onClick={() => next && pages.forward(next)}
      >
        Next
      </button>
    </div>
  );
}
