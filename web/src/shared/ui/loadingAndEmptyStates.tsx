import type { ComponentChildren } from "preact";
import type { Loadable } from "@/shared/api/useLoaded";
import { CardBack } from "@/shared/cards/CardBack";
import { CardFace } from "@/shared/cards/CardFace";
import "./loading-and-empty-states.css";

interface EmptyStateProps {
  title: string;
  text: string;
  children?: ComponentChildren;
}

/** Shown in place of content that is missing, with what the player can do about it. */
export function EmptyState({ title, text, children }: EmptyStateProps) {
  return (
    <div class="empty-state">
      <div class="empty-state-cards" aria-hidden="true">
        <CardBack />
        <CardFace card="LJ" />
        <CardBack />
      </div>
      <h2>{title}</h2>
      <p class="muted">{text}</p>
      {children}
    </div>
  );
}

export function Loading({ label }: { label: string }) {
  return (
    <div class="empty-state loading" role="status">
      <div class="empty-state-cards">
        <CardBack />
        <CardBack />
        <CardBack />
      </div>
      <p class="muted">{label}…</p>
    </div>
  );
}

interface LoadedProps<Value> {
  from: Loadable<Value>;
  children: (value: Value) => ComponentChildren;
}

export function Loaded<Value>({ from, children }: LoadedProps<Value>) {
  if (from.value !== undefined) return <>{children(from.value)}</>;
  if (!from.error) return <Loading label="Loading" />;
  return (
    <EmptyState title="That didn't load" text={from.error.message}>
      <button type="button" class="button" onClick={from.reload}>
        Try again
      </button>
    </EmptyState>
  );
}
