import { useState } from "preact/hooks";

/** The server's lists page forwards only, so the way back is remembered here. */
export function usePages() {
  const [trail, setTrail] = useState<string[]>([]);
  return {
    after: trail.at(-1) ?? null,
    forward: (next: string) => setTrail([...trail.filter((seen) => seen !== next), next]),
    back: () => setTrail(trail.slice(0, -1)),
    rewind: () => setTrail([]),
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
      <button type="button" class="button small" disabled={!pages.after} onClick={pages.back}>
        Previous
      </button>
      <button
        type="button"
        class="button small"
        disabled={!next}
        onClick={() => next && pages.forward(next)}
      >
        Next
      </button>
    </div>
  );
}
