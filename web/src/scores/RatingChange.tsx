import { api } from "../api/api";
import { me } from "../player/session";
import { useLoaded } from "../ui/useLoaded";
import { ratingChange } from "../words/ratings";

/** Says nothing if the lobby has yet to hear of the result. */
export function RatingChange({ game }: { game: string }) {
  const latest = useLoaded(() => api.pastGames(me.value?.player.id ?? "", null, 1), [game]);
  const past = latest.value?.games.find(({ id }) => id === game);
  return <small>{past ? ratingChange(past.rating_change) : "\u00a0"}</small>;
}
