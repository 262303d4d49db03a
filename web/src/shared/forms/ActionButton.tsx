import type { ComponentChildren } from "preact";
import { useAction } from "./useAction";

interface Props {
  action(): Promise<unknown>;
  class?: string;
  disabled?: boolean;
  "aria-label"?: string;
  children: ComponentChildren;
}

/** A button that calls the server. It is busy until the reply, and shows a failure as a toast. */
export function ActionButton({ action, ...button }: Props) {
  const { busy, attempt } = useAction();
  return (
    <button
      type="button"
      class="button"
      aria-busy={busy}
      onClick={() => attempt(action)}
      {...button}
    />
  );
}
