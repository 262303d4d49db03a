import type { ComponentChildren } from "preact";
import { Icon } from "@/shared/graphics/Icon";
import "./centred-page.css";

/** A page with no header, for a table that is loading or can't be shown. It leads to the lobby. */
export function CentredPage({ children }: { children: ComponentChildren }) {
  return (
    <main class="centred-page" tabIndex={-1}>
      <a class="button small way-back" href="/">
        <Icon name="back" /> Lobby
      </a>
      {children}
    </main>
  );
}
