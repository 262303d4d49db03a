import { useState } from "preact/hooks";
import { api, isPermanent } from "@/shared/api/client";
import type { Career, Profile } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { optionsOf, RadioGroup } from "@/shared/forms/fields";
import { Avatar } from "@/shared/graphics/Avatar";
import { Icon } from "@/shared/graphics/Icon";
import { watchPath } from "@/shared/routing/routes";
import { me } from "@/shared/session/session";
import { formatNumber, plural } from "@/shared/text/format";
import { GAMES } from "@/shared/text/gameLabels";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { GameHistory } from "./GameHistory";
import { countGames, gamesInWords } from "./gameCounts";
import { RatingChart } from "./RatingChart";
import "./profile.css";

export function ProfilePage({ id }: { id: string }) {
  const profile = useLoaded(
    () => api.get("/players/{player_id}", { params: { path: { player_id: id } } }),
    [id],
  );
  if (isPermanent(profile.error)) {
    return (
      <EmptyState
        title="No such player"
        text="They have deleted their account, or the link is not quite right."
      >
        <a class="button gold" href="/leaderboards">
          See the leaderboards
        </a>
      </EmptyState>
    );
  }
  return <Loaded from={profile}>{(loaded) => <ProfileDetails profile={loaded} />}</Loaded>;
}

function ProfileDetails({ profile: { player, careers, playing } }: { profile: Profile }) {
  const mostPlayed = careers.toSorted((a, b) => b.games - a.games)[0];
  const [game, setGame] = useState(mostPlayed?.game ?? "pairs");
  const career = careers.find((each) => each.game === game);
  const isMe = player.id === me.value?.player.id;
  const hidden = isMe ? 0 : countGames(careers).private;
  return (
    <>
      <div class="profile-head">
        <Avatar player={player} />
        <div>
          <h1>
            <bdi>{player.name}</bdi>
          </h1>
          <p class="muted">
            {gamesInWords(careers)}
            {playing && " · playing now"}
          </p>
        </div>
        {playing && !isMe && (
          <a class="button gold" href={watchPath(playing)}>
            <Icon name="eye" /> Watch
          </a>
        )}
      </div>
      <div class="columns">
        <section class="panel stack" aria-label="Career">
          <RadioGroup
            hideLabel
            label="Game"
            value={game}
            options={optionsOf(GAMES)}
            onChange={setGame}
          />
          {career && <Rating career={career} />}
          {career && <Statistics career={career} />}
          {career && career.games > career.rated_games && (
            <small>These statistics count {gamesInWords([career])}.</small>
          )}
        </section>
        <GameHistory player={player.id} isMe={isMe} hidden={hidden} />
      </div>
    </>
  );
}

function Rating({
  career: { game, rating, provisional_games_left: left, rated_games, ratings },
}: {
  career: Career;
}) {
  return (
    <>
      <div class="row">
        <p class="rating">
          <b>{rating ?? "Unrated"}</b>
          <small>
            {rating === null
              ? "Only quick seats are rated."
              : left
                ? `Provisional, for ${plural(left, "more game")}`
                : `Rating, from ${plural(rated_games, "game")}`}
          </small>
        </p>
        <a href={`/leaderboards/${game}`}>Leaderboard</a>
      </div>
      <RatingChart points={ratings} games={rated_games} />
    </>
  );
}

function Statistics({ career: { games, wins, feats } }: { career: Career }) {
  return (
    <dl class="statistics">
      <Percentage label="Games won" part={wins} whole={games} />
      <Percentage label="Contracts made" part={feats.contracts_made} whole={feats.contracts} />
      <Percentage label="Nils made" part={feats.nils_made} whole={feats.nils} />
      <div>
        <dt>Bags a hand</dt>
        <dd>
          {feats.hands > 0 ? (feats.bags / feats.hands).toFixed(1) : "–"}
          <small>{feats.hands > 0 ? `in ${plural(feats.hands, "hand")}` : "none yet"}</small>
        </dd>
      </div>
    </dl>
  );
}

function Percentage({ label, part, whole }: { label: string; part: number; whole: number }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {whole > 0 ? `${Math.round((100 * part) / whole)}%` : "–"}
        <small>{whole > 0 ? `${formatNumber(part)} of ${formatNumber(whole)}` : "none yet"}</small>
      </dd>
    </div>
  );
}
