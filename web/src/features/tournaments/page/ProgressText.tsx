import { Chips } from "@/shared/chips/Amounts";
import { myGameId } from "@/shared/live-game/store";
import { formatCountdown, plural } from "@/shared/text/format";
import { useNow } from "@/shared/ui/useNow";
import { hasLeft, type LoadedTournament, myStanding, playsOn } from "../useTournament";
import { namesOf, ordinal, roundName } from "../wording";

/** How a tournament that has started stands, and what comes next for the player. */
export function ProgressText({ tournament }: { tournament: LoadedTournament }) {
  const { state, standings, cancel_reason, entry } = tournament;
  if (state === "cancelled") {
    return (
      <p>
        {cancel_reason} {entry > 0 && "Every entry is returned."}
      </p>
    );
  }
  const winners = standings.filter(({ rank }) => rank === 1);
  return (
    <>
      {state === "running" ? (
        <NextRound tournament={tournament} />
      ) : (
        <p>
          {winners.length > 1 ? "The tournament is shared by " : "The tournament was won by "}
          <bdi>{winners.map(({ players }) => namesOf(players)).join(", ")}</bdi>.
        </p>
      )}
      <OwnPlace tournament={tournament} />
    </>
  );
}

function NextRound({ tournament }: { tournament: LoadedTournament }) {
  const { round, rounds, tables_playing, next_round_in_ms, break_seconds, loadedAt } = tournament;
  const now = useNow(500);
  if (tables_playing > 0) {
    return (
      <p>
        {plural(tables_playing, "table")} still playing.{" "}
        {round < rounds &&
          `The next round starts ${formatCountdown(break_seconds * 1000)} after the last one ends.`}
      </p>
    );
  }
  if (round === rounds) return <p>Adding up the results…</p>;
  const leftMs = (next_round_in_ms ?? break_seconds * 1000) - (now - loadedAt);
  return (
    <p>
      {roundName(tournament, round + 1)}:{" "}
      <b role="timer">{leftMs > 0 ? `in ${formatCountdown(leftMs)}` : "starting now"}</b>
    </p>
  );
}

function OwnPlace({ tournament }: { tournament: LoadedTournament }) {
  const { state, side_count, format, round, tables_playing } = tournament;
  const own = myStanding(tournament);
  if (!own) return null;
  if (hasLeft(tournament)) return <p class="muted">You are no longer in this tournament.</p>;
  const place = `${ordinal(own.rank)} of ${side_count}`;
  if (state === "finished") {
    const prize = (own.prize ?? 0) / (own.players.length - (own.left?.length ?? 0));
    return (
      <p>
        You came {place}
        {prize > 0 && (
          <>
            , and won <Chips amount={prize} />
          </>
        )}
        .
      </p>
    );
  }
  if (own.out) return <p class="muted">You are out, and free to play elsewhere.</p>;
  const hasPlace = format !== "knockout" && (round > 1 || tables_playing === 0);
  return (
    <p class="muted">
      {hasPlace && `You are ${place}. `}
      {playsOn(tournament) && !myGameId.value && "You'll be taken to your table."}
    </p>
  );
}
