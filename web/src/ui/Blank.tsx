import type { ComponentChildren } from "preact";
import { CardBack } from "../cards/CardBack";
import { CardFace } from "../cards/CardFace";
import type { Loadable } from "./useLoaded";
import "./blank.css";

interface BlankProps {
  title: string;
  text: string;
  children?: ComponentChildren;
}

/** Stands where there is nothing to show, and says what to do about it. */
export function Blank({ title, text, children }: BlankProps) {
  return (
    <div class="blank">
      <div class="blank-cards" aria-hidden="true">
        <CardBack />
        <CardFace card="LJ" />
        <CardBack />
      </div>
      <h2>{title}</h2>
      <p class="quiet">{text}</p>
      {children}
    </div>
  );
}

export function Loading({ label }: { label: string }) {
  return (
    <div class="blank loading" role="status">
      <div class="blank-cards">
        <CardBack />
        <CardBack />
        <CardBack />
      </div>
      <p class="quiet">{label}…</p>
    </div>
  );
}

interface LoadedProps<Value> {
  from: Loadable<Value>;
  children: (value: Value) => ComponentChildren;
}

export function Loaded<Value>({ from, children }: LoadedProps<Value>) {
  if (from.value !== undefined) return <>{children(from.value)}</>;
  if (!from.refusal) return <Loading label="Loading" />;
  return (
    <Blank title="That didn't load" text={from.refusal.message}>
      <button type="button" class="button" onClick={from.reload}>
        Try again
      </button>
    </Blank>
  );
}
