import { api } from "@/shared/api/client";
import type { GameKind } from "@/shared/api/schema.generated";
import { UNTIL_LOADED, useLoaded } from "@/shared/api/useLoaded";
import { me } from "@/shared/session/session";
import { formatNumber, plural } from "@/shared/text/format";
import { ratingChange } from "@/shared/text/ratingChange";

// Each is fetched once the game is over, and is blank until then, so that no old figure is shown.

const RETRY_MS = 2000;
const BLANK = "\u00a0";

export function NewBalance() {
  const { value } = useLoaded(() => api.get("/wallet"), [], UNTIL_LOADED);
  return <small>{value ? `You now have ${formatNumber(value.chips)} chips.` : BLANK}</small>;
}

export function RatingChange({ game, kind }: { game: string; kind: GameKind }) {
  const { value } = useLoaded(
    async () => {
      const path = { player_id: me.value?.player.id ?? "" };
      const { games } = await api.get("/players/{player_id}/games", {
        params: { path, query: { limit: 3 } },
      });
      const past = games.find(({ id }) => id === game);
      if (!past) return null;
      const { careers } = await api.get("/players/{player_id}", { params: { path } });
      return { past, left: careers.find((each) => each.game === kind)?.provisional_games_left };
    },
    [game],
    { everyMs: RETRY_MS, until: (found) => found !== null },
  );
  if (!value) return <small>{BLANK}</small>;
  const { past, left } = value;
  return (
    <>
      <small>{ratingChange(past.rating_change)}</small>
      {past.rating_change !== null && !!left && (
        <small>It is provisional, and moves a lot, for {plural(left, "more game")}.</small>
      )}
    </>
  );
}
