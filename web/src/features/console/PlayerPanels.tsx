import { api } from "@/shared/api/client";
import type { PastGame, PlayerDetails } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { Chips } from "@/shared/chips/Amounts";
import { formatDate, formatDateTime, formatNumber, formatSigned } from "@/shared/text/format";
import { ENDINGS, gameName } from "@/shared/text/gameLabels";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Panel } from "@/shared/ui/Panel";
import { ActionList } from "./ActionLog";
import { actionsTaken, isMe } from "./actions";
import { AccountTags, GameLink } from "./links";
import { PlayerActions } from "./PlayerActions";
import { ReportList } from "./ReportQueue";

export function PlayerPanels({ id, caption }: { id: string; caption?: string }) {
  const details = useLoaded(
    () => api.get("/staff/players/{player_id}", { params: { path: { player_id: id } } }),
    [id, actionsTaken.value],
  );
  return (
    <Loaded from={details}>
      {(player) => (
        <div class="columns">
          <AccountPanel player={player} caption={caption} />
          <Panel title="Latest games">
            {player.games.length === 0 && <p class="muted">None.</p>}
            <ul class="console-list">
              {player.games.map((game) => (
                <PastGameRow key={game.id} game={game} />
              ))}
            </ul>
          </Panel>
          <Panel title="Latest chips">
            <ul class="console-list">
              {player.statement.map(({ at_ms, description, game, chips }, index) => (
                <li key={index} class="row">
                  <div>
                    {game ? <GameLink id={game} label={description} /> : description}
                    <small>{formatDateTime(at_ms)}</small>
                  </div>
                  <b>{formatSigned(chips)}</b>
                </li>
              ))}
            </ul>
          </Panel>
        </div>
      )}
    </Loaded>
  );
}

function AccountPanel({ player, caption }: { player: PlayerDetails; caption?: string }) {
  const { account, chips, game, reports, actions } = player;
  return (
    <section class="panel stack" aria-label="Player">
      {caption && <small>{caption}</small>}
      <h2>
        <bdi>{account.name}</bdi> <AccountTags account={account} />
      </h2>
      <small>
        <bdi>{account.username ?? "Guest"}</bdi> · joined {formatDate(account.joined_ms)} ·{" "}
        <code>{account.id}</code>
      </small>
      <p class="row">
        <Chips amount={chips} />
        {game && <GameLink id={game} label="In a game now" />}
      </p>
      {!isMe(account.id) && <PlayerActions account={account} />}
      <h3>Reports about this player</h3>
      {reports.length === 0 && <p class="muted">None.</p>}
      {player.report_count > reports.length && (
        <small>There are {player.report_count} in all. These are the latest senders' latest.</small>
      )}
      <ReportList reports={reports} />
      {actions.length > 0 && <h3>What the staff have done</h3>}
      <ActionList actions={actions} />
    </section>
  );
}

function PastGameRow({ game }: { game: PastGame }) {
  const { id, setup, players, seat, ending } = game;
  const people = players.filter((player, at) => !player.bot && at !== seat);
  return (
    <li class="row">
      <div>
        <GameLink id={id} label={gameName(setup.rules)} />
        {setup.terms.entry > 0 && ` · entry ${formatNumber(setup.terms.entry)}`}
        <small>
          {formatDateTime(game.ended_ms)} · with {people.length === 0 && "bots"}
          {people.map(({ id, name }, at) => (
            <span key={id}>
              {at > 0 && ", "}
              <bdi>{name}</bdi>
            </span>
          ))}
        </small>
      </div>
      <b>{ENDINGS[ending]}</b>
    </li>
  );
}
