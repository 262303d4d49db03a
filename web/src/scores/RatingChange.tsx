import { api } from "../api/api";
import { me } from "../player/session";
import { useLoaded } from "../ui/useLoaded";
import { signed } from "../words/numbers";

/** Says nothing if the lobby has yet to hear of the result. */
export function RatingChange({ game }: { game: string }) {
  const latest = useLoaded(() => api.pastGames(me.value?.player.id ?? "", null, 1), [game]);
  const change = latest.value?.games.find(({ id }) => id === game)?.rating_change;
  return <small>{change == null ? "\u00a0" : `Rating ${signed(change)}`}</small>;
}
