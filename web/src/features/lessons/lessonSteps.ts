import type { View } from "@/shared/api/schema.generated";
import { viewAfter } from "@/shared/game/reducer";
import type { Moment } from "@/shared/live-game/animationSteps";
import type { Lesson } from "./lessonTypes";

/** Slower than a real game, since every card is new to the learner. */
const HOLD_MS = { move: 800, trick: 2000, gather: 300 };

/** One picture of the table. It waits for the learner if it has an `ask`, and else for `holdMs`. */
export interface LessonStep {
  view: View;
  moment: Moment | null;
  holdMs: number;
  ask?: NonNullable<Lesson["moves"][number]["ask"]>;
}

export function stepsOf(lesson: Lesson): LessonStep[] {
  let { view } = lesson;
  const steps: LessonStep[] = [];
  for (const { ask, events, legal } of lesson.moves) {
    steps.push({ view, moment: null, holdMs: HOLD_MS.move, ask: ask ?? undefined });
    for (const event of events) {
      view = viewAfter(view, event);
      if (event.type !== "trick_won") continue;
      for (const moment of ["trick", "gather"] as const) {
        steps.push({ view: { ...view, to_act: null, legal: [] }, moment, holdMs: HOLD_MS[moment] });
      }
    }
    view = { ...view, legal };
  }
  return [...steps, { view, moment: null, holdMs: 0 }];
}
