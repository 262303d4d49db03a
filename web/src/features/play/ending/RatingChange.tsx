import { api } from "@/shared/api/client";
import { useLoaded } from "@/shared/api/useLoaded";
import { me } from "@/shared/session/session";
import { ratingChange } from "@/shared/text/ratingChange";

/** Shows nothing if the lobby has not recorded the result yet. */
export function RatingChange({ game }: { game: string }) {
  const latest = useLoaded(
    () =>
      api.get("/players/{player_id}/games", {
        params: { path: { player_id: me.value?.player.id ?? "" }, query: { limit: 1 } },
      }),
    [game],
  );
  const past = latest.value?.games.find(({ id }) => id === game);
  return <small>{past ? ratingChange(past.rating_change) : "\u00a0"}</small>;
}
