import type { ComponentChildren } from "preact";

/** A titled part of a page. */
export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
