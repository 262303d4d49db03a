import type { ComponentChildren } from "preact";
import { useAttempt } from "./useAttempt";

interface Props {
  action(): Promise<unknown>;
  class?: string;
  disabled?: boolean;
  "aria-label"?: string;
  children: ComponentChildren;
}

/** A button that calls the server: busy until the answer, and a notice if it is a refusal. */
export function ActionButton({ action, ...button }: Props) {
  const { busy, attempt } = useAttempt();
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
