import { useState } from "preact/hooks";
import { api } from "../api/api";
import type { Career, Profile } from "../api/generated";
import { isFinal } from "../api/http";
import { watchPath } from "../app/route";
import { Avatar } from "../art/Avatar";
import { Icon } from "../art/Icon";
import { me } from "../player/session";
import { Blank, Loaded } from "../ui/Blank";
import { Choice, optionsOf } from "../ui/fields";
import { useLoaded } from "../ui/useLoaded";
import { GAMES } from "../words/games";
import { counted, figure } from "../words/numbers";
import { History } from "./History";
import { RatingChart } from "./RatingChart";
import "./profile.css";

export function ProfilePage({ id }: { id: string }) {
  const profile = useLoaded(() => api.profile(id), [id]);
  if (isFinal(profile.refusal)) {
    return (
      <Blank title="No such player" text="They have left the club, or the link is not quite right.">
        <a class="button gold" href="/leaderboards">
          See the leaderboards
        </a>
      </Blank>
    );
  }
  return <Loaded from={profile}>{(loaded) => <Portrait profile={loaded} />}</Loaded>;
}

function Portrait({ profile: { player, careers, playing } }: { profile: Profile }) {
  const mostPlayed = careers.toSorted((a, b) => b.games - a.games)[0];
  const [game, setGame] = useState(mostPlayed?.game ?? "pairs");
  const career = careers.find((each) => each.game === game);
  const isMe = player.id === me.value?.player.id;
  const games = careers.reduce((sum, each) => sum + each.games, 0);
  return (
    <>
      <div class="profile-head">
        <Avatar player={player} />
        <div>
          <h1>
            <bdi>{player.name}</bdi>
          </h1>
          <p class="quiet">
            {counted(games, "game")}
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
          <Choice bare label="Game" value={game} options={optionsOf(GAMES)} onChange={setGame} />
          {career && <Rating career={career} />}
          {career && <Feats career={career} />}
        </section>
        <History player={player.id} isMe={isMe} />
      </div>
    </>
  );
}

function Rating({
  career: { game, rating, provisional, rated_games, ratings },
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
              : `${provisional ? "Provisional" : "Rating"}, from ${counted(rated_games, "game")}`}
          </small>
        </p>
        <a href={`/leaderboards/${game}`}>Leaderboard</a>
      </div>
      <RatingChart points={ratings} games={rated_games} />
    </>
  );
}

function Feats({ career: { games, wins, feats } }: { career: Career }) {
  return (
    <dl class="feats">
      <Share label="Games won" part={wins} whole={games} />
      <Share label="Contracts made" part={feats.contracts_made} whole={feats.contracts} />
      <Share label="Nils made" part={feats.nils_made} whole={feats.nils} />
      <div>
        <dt>Bags a hand</dt>
        <dd>
          {feats.hands > 0 ? (feats.bags / feats.hands).toFixed(1) : "–"}
          <small>{feats.hands > 0 ? `in ${counted(feats.hands, "hand")}` : "none yet"}</small>
        </dd>
      </div>
    </dl>
  );
}

function Share({ label, part, whole }: { label: string; part: number; whole: number }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {whole > 0 ? `${Math.round((100 * part) / whole)}%` : "–"}
        <small>{whole > 0 ? `${figure(part)} of ${figure(whole)}` : "none yet"}</small>
      </dd>
    </div>
  );
}
