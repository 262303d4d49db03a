import type { Over } from "@/shared/api/schema.generated";
import { remembered } from "@/shared/device/rememberedValues";
import type { Game } from "@/shared/game/reducer";

interface Ending {
  game: Game;
  over: Over;
}

const saved = remembered<{ ending?: Ending; build?: string }>("watched", {});

/** Keeps the last watched game's result for a reload, as the server hides an ended private game. */
export const savedResult = {
  save(ending: Ending, build: string) {
    saved.value = { ending, build };
  },

  /** Ignores what another build saved, since its shape may differ. */
  load(game: string, build: string): Ending | null {
    const { ending } = saved.value;
    return saved.value.build === build && ending?.game.id === game ? ending : null;
  },
};
