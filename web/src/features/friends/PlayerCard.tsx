import { useState } from "preact/hooks";
import { useFriends } from "@/features/invitations";
import { ReportForm } from "@/features/report-problem";
import { MuteButton } from "@/features/table-talk";
import { api, isPermanent } from "@/shared/api/client";
import type { Career, Player } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { ActionButton } from "@/shared/forms/ActionButton";
import { Avatar } from "@/shared/graphics/Avatar";
import { liveGame } from "@/shared/live-game/store";
import { cardPlayer, closeCard } from "@/shared/players/playerCard";
import { playerPath } from "@/shared/routing/routes";
import { formatNumber, plural } from "@/shared/text/format";
import { GAMES } from "@/shared/text/gameLabels";
import { Sheet } from "@/shared/ui/Sheet";
import { RelationButtons } from "./RelationButtons";
import { block, relationTo } from "./relations";
import "./player-card.css";

/** Opens over any page: a player's record, and what can be done about them. */
export function PlayerCard() {
  const player = cardPlayer.value;
  if (!player) return null;
  return (
    <Sheet key={player.id} title={player.name} onClose={closeCard}>
      <CardContent player={player} />
    </Sheet>
  );
}

function CardContent({ player }: { player: Player }) {
  const [isReporting, setIsReporting] = useState(false);
  const lists = useFriends().value;
  const profile = useLoaded(
    () => api.get("/players/{player_id}", { params: { path: { player_id: player.id } } }),
    [player.id],
  );
  const game = liveGame.value?.seats.some((seat) => seat.player.id === player.id)
    ? liveGame.value
    : undefined;
  const failure = profile.error?.message;
  if (isPermanent(profile.error)) return <p class="muted">This account was deleted.</p>;
  if (isReporting) return <ReportForm player={player} game={game} />;
  return (
    <>
      <div class="player-card-record">
        <Avatar player={player} />
        {profile.value ? <Record careers={profile.value.careers} /> : <p>{failure}</p>}
      </div>
      <div class="player-card-actions">
        {lists && <RelationButtons player={player} lists={lists} />}
        <a class="button small" href={playerPath(player.id)}>
          Profile
        </a>
      </div>
      <div class="player-card-actions">
        <MuteButton player={player} />
        {!(lists && relationTo(player, lists) === "blocked") && (
          <ActionButton class="button small" action={() => block(player)}>
            Block
          </ActionButton>
        )}
        <button type="button" class="button small" onClick={() => setIsReporting(true)}>
          Report
        </button>
      </div>
    </>
  );
}

function Record({ careers }: { careers: Career[] }) {
  const played = careers.filter(({ games }) => games > 0);
  if (played.length === 0) return <p class="muted">No finished games yet.</p>;
  return (
    <dl>
      {played.map(({ game, games, wins, rating }) => (
        <div key={game}>
          <dt>{GAMES[game].name}</dt>
          <dd>
            Won {formatNumber(wins)} of {plural(games, "game")}
            {rating !== null && `, rated ${rating}`}
          </dd>
        </div>
      ))}
    </dl>
  );
}
