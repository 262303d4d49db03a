import { api } from "@/shared/api/client";
import type { GameDetails, GameProgress, GameSeat } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { replayPath, watchPath } from "@/shared/routing/routes";
import { formatDateTime, formatNumber } from "@/shared/text/format";
import { ENDINGS, gameName } from "@/shared/text/gameLabels";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { ActionList } from "./ActionLog";
import { Action, actionsTaken, isMe } from "./actions";
import { HistoryLink } from "./links";

const STATES: Record<GameProgress, string> = {
  live: "Being played",
  set_aside: "Set aside",
  finished: "Finished",
  void: "Called off",
};

/** A report may name any game, so it says if the `accused` player was not in it. */
export function GamePanel({ id, accused }: { id: string; accused?: string | null }) {
  const details = useLoaded(
    () => api.get("/staff/games/{game_id}", { params: { path: { game_id: id } } }),
    [id, actionsTaken.value],
  );
  return (
    <section class="panel stack" aria-label="Game">
      {accused && details.value?.seats.every(({ player }) => player.id !== accused) && (
        <p class="bad">The reported player was not in this game.</p>
      )}
      <Loaded from={details}>{(game) => <Game game={game} />}</Loaded>
    </section>
  );
}

function Game({ game }: { game: GameDetails }) {
  const { id, state, setup, seats } = game;
  const { entry } = setup.terms;
  return (
    <>
      <h2>
        {gameName(setup.rules)} <span class="tag">{STATES[state] ?? state}</span>
      </h2>
      <small>
        {formatDateTime(game.started_ms)} · {entry ? `entry ${formatNumber(entry)}` : "free"}
        {setup.private && " · private"} · <code>{id}</code>
      </small>
      <ul class="console-list">
        {seats.map((seat, number) => (
          <Seat key={seat.player.id} game={game} seat={seat} number={number} />
        ))}
      </ul>
      <div class="console-actions">
        {game.ended_ms ? (
          <a class="button small" href={replayPath(id)}>
            Replay
          </a>
        ) : (
          <>
            {state === "live" && !setup.private && (
              <a class="button small" href={watchPath(id)}>
                Watch
              </a>
            )}
            <Action
              label="Void the game"
              title="Void this game"
              text="It ends now with no result, and every entry is returned."
              isGrave
              send={(body) =>
                api.post("/staff/games/{game_id}/void", { params: { path: { game_id: id } }, body })
              }
            />
          </>
        )}
      </div>
      {!game.ended_ms && <small>The hands stay hidden, from staff too, until it is over.</small>}
      <ActionList actions={game.actions} />
    </>
  );
}

function Seat({ game, seat, number }: { game: GameDetails; seat: GameSeat; number: number }) {
  const { player, ending, payout } = seat;
  const { terms, rules } = game.setup;
  const isRefunded = game.actions.some(
    ({ change, outcome }) => outcome === "done" && change === `refund ${game.id} ${player.id}`,
  );
  const hasLostEntry = terms.entry > 0 && (ending === "lost" || ending === "forfeited");
  const facts = [
    rules.game === "pairs" && `Side ${(number % 2) + 1}`,
    ending && ENDINGS[ending] + (ending === "won" && payout ? ` ${formatNumber(payout)}` : ""),
    isRefunded && "Refunded",
  ];
  return (
    <li class="row">
      <div>
        {player.bot ? player.name : <HistoryLink id={player.id} name={player.name} />}
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </div>
      {hasLostEntry && !isRefunded && !isMe(player.id) && (
        <Action
          label="Refund"
          title={`Refund ${player.name}`}
          text={`The house gives back the entry of ${formatNumber(terms.entry)} chips. The result and the winners' prizes stand.`}
          send={(body) =>
            api.post("/staff/games/{game_id}/refunds/{player_id}", {
              params: { path: { game_id: game.id, player_id: player.id } },
              body,
            })
          }
        />
      )}
    </li>
  );
}
