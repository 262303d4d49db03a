import { canPay } from "@/features/wallet";
import { api } from "@/shared/api/client";
import { FEWEST_ENTRANTS } from "@/shared/api/constants.generated";
import { Chips } from "@/shared/chips/Amounts";
import { ActionButton } from "@/shared/forms/ActionButton";
import { myGameId } from "@/shared/live-game/store";
import { PlayerRow } from "@/shared/players/PlayerRow";
import { route } from "@/shared/routing/navigation";
import { tournamentPath } from "@/shared/routing/routes";
import { me } from "@/shared/session/session";
import { formatNumber, plural } from "@/shared/text/format";
import { confirm } from "@/shared/ui/confirm";
import {
  type LoadedTournament,
  partnerRequests,
  playsOn,
  tournamentParams,
} from "../useTournament";
import { roundName, whenText } from "../wording";
import { ProgressText } from "./ProgressText";
import { TournamentLink } from "./TournamentLink";

interface Props {
  tournament: LoadedTournament;
  reload(): void;
}

/** What is happening, and the one thing that the player can do about it. */
export function Status({ tournament, reload }: Props) {
  const { state, round, rounds, format, next } = tournament;
  if (state === "open") {
    return (
      <>
        <PartnerRequests tournament={tournament} reload={reload} />
        <Entering tournament={tournament} reload={reload} />
      </>
    );
  }
  const running = roundName(tournament, round) + (format === "knockout" ? "" : ` of ${rounds}`);

  async function leave() {
    const text = "You get no prize and no entry back, and you can't return.";
    if (await confirm({ title: "Leave the tournament?", text, yes: "Leave it", no: "Stay" })) {
      await withdraw(tournament);
      reload();
    }
  }

  return (
    <section class="panel tournament-status" aria-label="Status">
      <div>
        <h2>{{ running, finished: "Finished", cancelled: "Called off" }[state]}</h2>
        <ProgressText tournament={tournament} />
      </div>
      {playsOn(tournament) && !myGameId.value && (
        <ActionButton class="button small" action={leave}>
          Leave
        </ActionButton>
      )}
      {next && state !== "running" && (
        <a class="button gold" href={tournamentPath(next)}>
          Next week's
        </a>
      )}
    </section>
  );
}

function Entering({ tournament, reload }: Props) {
  const { entry, entry_made, entrant_count, weekly, standings, rules } = tournament;
  const missing = FEWEST_ENTRANTS - entrant_count;
  const asking = route.value.query.partner;
  const isAsked = rules.game === "pairs" && asking && asking !== me.value?.player.id;
  const partner = isAsked ? asking : undefined;
  const asker = standings.flatMap(({ players }) => players).find(({ id }) => id === partner);

  return (
    <section class="panel tournament-status" aria-label="Status">
      <div>
        <h2>
          {whenText(tournament)}
          {weekly && ", weekly"}
        </h2>
        <p>
          {entry_made
            ? "You have entered. Keep this site open, and you'll be taken to your table."
            : entry > 0
              ? `The entry is ${formatNumber(entry)} chips. You get it back if you withdraw before the start.`
              : "It is free to enter."}
        </p>
        {asker && !entry_made && (
          <p>
            <bdi>{asker.name}</bdi> is looking for a partner. Enter, and they are asked to confirm
            you.
          </p>
        )}
        {missing > 0 && <p class="muted">It needs {plural(missing, "more player")}.</p>}
        {tournament.format === "duplicate" && entry > 0 && !entry_made && (
          <p class="muted">
            Every table gets the same cards, so pay to enter only if you trust the other players.
          </p>
        )}
      </div>
      {entry_made ? (
        <ActionButton class="button small" action={() => withdraw(tournament).then(reload)}>
          Withdraw
        </ActionButton>
      ) : (
        <ActionButton
          class="button gold"
          disabled={!canPay(entry)}
          action={() => enter(tournament, partner).then(reload)}
        >
          {canPay(entry) ? "Enter" : "You need"} {entry > 0 && <Chips amount={entry} short />}
        </ActionButton>
      )}
      <TournamentLink tournament={tournament} />
    </section>
  );
}

function PartnerRequests({ tournament, reload }: Props) {
  const askers = partnerRequests(tournament);
  if (askers.length === 0) return null;
  return (
    <ul class="panel player-rows partner-requests" aria-label="Requests to be your partner">
      {askers.map((player) => (
        <PlayerRow key={player.id} player={player} note="Asks to be your partner">
          <ActionButton
            class="button gold small"
            action={() => enter(tournament, player.id).then(reload)}
          >
            Accept
          </ActionButton>
        </PlayerRow>
      ))}
    </ul>
  );
}

export const enter = (tournament: { id: string }, partner?: string) =>
  api.put("/tournaments/{tournament_id}/entrants/me", {
    ...tournamentParams(tournament),
    body: { partner },
  });

const withdraw = (tournament: { id: string }) =>
  api.delete("/tournaments/{tournament_id}/entrants/me", tournamentParams(tournament));
