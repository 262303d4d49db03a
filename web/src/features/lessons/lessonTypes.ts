import type { View } from "@/shared/api/schema.generated";
import type { GameEvent } from "@/shared/game/reducer";

export interface Lesson {
  title: string;
  opening: string;
  closing: string;
  view: View;
  moves: {
    /** For the learner's moves. A legal action other than this one is answered with `otherwise`. */
    ask: { action: string; tip: string; otherwise: string } | null;
    events: GameEvent[];
    /** What the learner may do after this move. */
    legal: string[];
  }[];
}
