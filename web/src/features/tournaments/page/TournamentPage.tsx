import { useEffect, useState } from "preact/hooks";
import { refreshWallet } from "@/features/wallet";
import { isPermanent } from "@/shared/api/client";
import { clubPath } from "@/shared/routing/routes";
import { refreshTournaments } from "@/shared/seating/place";
import { plural } from "@/shared/text/format";
import { gameName } from "@/shared/text/gameLabels";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { type LoadedTournament, playsOn, useTournament } from "../useTournament";
import { FORMATS } from "../wording";
import { About } from "./About";
import { Bracket } from "./Bracket";
import { Entrants } from "./Entrants";
import { OrganiserTools } from "./OrganiserTools";
import { Prizes } from "./Prizes";
import { Rounds } from "./Rounds";
import { Standings } from "./Standings";
import { Status } from "./Status";
import "./tournament-page.css";

const SHOWN_AT_FIRST = 64;

export function TournamentPage({ id }: { id: string }) {
  const [limit, setLimit] = useState<number | undefined>(SHOWN_AT_FIRST);
  const loaded = useTournament(id, limit);
  if (isPermanent(loaded.error)) {
    const texts =
      loaded.error.code === "not_member"
        ? { title: "For a club's members", text: "Ask one of them for the club's link, and join." }
        : { title: "No tournament here", text: "The link is not quite right." };
    return (
      <EmptyState {...texts}>
        <a class="button gold" href="/tournaments">
          See the tournaments
        </a>
      </EmptyState>
    );
  }
  return (
    <Loaded from={loaded}>
      {(tournament) => (
        <Details
          tournament={tournament}
          reload={loaded.reload}
          showAll={limit && tournament.standings.length >= limit ? () => setLimit(undefined) : null}
        />
      )}
    </Loaded>
  );
}

interface Props {
  tournament: LoadedTournament;
  reload(): void;
  showAll: (() => void) | null;
}

function Details({ tournament, reload, showAll }: Props) {
  const { name, format, rules, rounds, hands, round, club, state } = tournament;
  useEffect(() => {
    void refreshWallet();
    refreshTournaments();
  }, [state, !tournament.entry_made, playsOn(tournament)]);

  const more = showAll && (
    <button type="button" class="button small" onClick={showAll}>
      Show everyone
    </button>
  );
  return (
    <>
      <div class="row">
        <div class="tournament-title">
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p class="muted">
            {FORMATS[format].name} · {gameName(rules)} · {plural(rounds, "round")} of{" "}
            {plural(hands, "hand")}
          </p>
        </div>
        <a href={club ? clubPath(club) : "/tournaments"}>{club ? "The club" : "All tournaments"}</a>
      </div>
      <Status tournament={tournament} reload={reload} />
      {round > 0 && format === "knockout" && <Bracket tournament={tournament} />}
      <div class="columns">
        <div class="stack">
          {round > 0 && <Standings tournament={tournament}>{more}</Standings>}
          <OrganiserTools tournament={tournament} reload={reload} />
          {round === 0 && (
            <Entrants tournament={tournament} reload={reload}>
              {more}
            </Entrants>
          )}
        </div>
        <div class="stack">
          {round > 0 && format !== "knockout" && <Rounds tournament={tournament} />}
          <Prizes tournament={tournament} />
          <About tournament={tournament} />
        </div>
      </div>
    </>
  );
}
