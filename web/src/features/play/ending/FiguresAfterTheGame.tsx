import { api } from "@/shared/api/client";
import { useLoaded } from "@/shared/api/useLoaded";
import { me } from "@/shared/session/session";
import { formatNumber } from "@/shared/text/format";
import { ratingChange } from "@/shared/text/ratingChange";

// Each is fetched once the game is over, and is blank until then, so that no old figure is shown.

const RETRY_MS = 2000;
const BLANK = "\u00a0";

export function NewBalance() {
  const { value } = useLoaded(() => api.get("/wallet"), [], {
    everyMs: RETRY_MS,
    until: () => true,
  });
  return <small>{value ? `You now have ${formatNumber(value.chips)} chips.` : BLANK}</small>;
}

export function RatingChange({ game }: { game: string }) {
  const { value: past } = useLoaded(
    async () => {
      const { games } = await api.get("/players/{player_id}/games", {
        params: { path: { player_id: me.value?.player.id ?? "" }, query: { limit: 3 } },
      });
      return games.find(({ id }) => id === game) ?? null;
    },
    [game],
    { everyMs: RETRY_MS, until: (found) => found !== null },
  );
  return <small>{past ? ratingChange(past.rating_change) : BLANK}</small>;
}
