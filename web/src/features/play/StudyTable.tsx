import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Card, Seat, View } from "@/shared/api/schema.generated";
import { CardTable } from "@/shared/card-table/CardTable";
import { ignoreTapsBriefly } from "@/shared/device/strayTapGuard";
import type { Moment } from "@/shared/live-game/animationSteps";
import { redirect } from "@/shared/routing/navigation";
import { preferences } from "@/shared/session/preferences";
import { useFocusOn } from "@/shared/ui/focus";
import { IconButton } from "@/shared/ui/IconButton";
import { DecisionPanel } from "./turn/DecisionPanel";
import { Hand } from "./turn/Hand";
import { whyUnplayable } from "./turn/whyUnplayable";
import "./game-screen.css";
import "./study-table.css";

interface Props {
  title: string;
  text: string;
  isCorrection?: boolean;
  exit: { label: string; href: string };
  view: View;
  seats: Seat[];
  moment?: Moment | null;
  onAct(action: string): void;
  /** A `StudyPanel`, while there is one to read. */
  children?: ComponentChildren;
}

/** The real table with no server behind it, and a line of teaching above: for lessons and puzzles. */
export function StudyTable({ title, text, isCorrection, exit, view, seats, ...more }: Props) {
  const [refusal, setRefusal] = useState<string | null>(null);
  useEffect(() => setRefusal(null), [view, text]);
  const turn = view.tricks.length * 4 + view.trick.length;

  function accepts(card: Card) {
    const why = whyUnplayable(view, card);
    setRefusal(why);
    return why === null;
  }

  return (
    <main class="study">
      <header class="study-bar">
        <IconButton icon="exit" label={exit.label} onClick={() => redirect(exit.href)} />
        <div>
          <h1>{title}</h1>
          <p role="status" data-correction={isCorrection || refusal !== null}>
            {refusal ?? text}
          </p>
        </div>
      </header>
      <div class="game-screen" data-felt={preferences.value.felt}>
        <div class="game-area">
          <CardTable view={view} seats={seats} moment={more.moment} />
          <DecisionPanel
            view={view}
            seats={seats}
            mayAct={view.legal.length > 0}
            onAct={more.onAct}
          />
          <Hand view={view} turn={turn} accepts={accepts} onPlay={more.onAct} />
        </div>
      </div>
      {more.children}
    </main>
  );
}

export function StudyPanel(props: { title: string; text: string; children: ComponentChildren }) {
  const panel = useFocusOn<HTMLElement>(true);
  useLayoutEffect(ignoreTapsBriefly, []);
  return (
    <section ref={panel} class="study-panel panel stack" aria-label={props.title}>
      <h2>{props.title}</h2>
      <p>{props.text}</p>
      {props.children}
    </section>
  );
}
