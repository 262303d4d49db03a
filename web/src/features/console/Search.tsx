import { api } from "@/shared/api/client";
import type { SearchResults } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { Form } from "@/shared/forms/Form";
import { TextField } from "@/shared/forms/fields";
import { navigate, route } from "@/shared/routing/navigation";
import { formatDate } from "@/shared/text/format";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Panel } from "@/shared/ui/Panel";
import { actionsTaken } from "./actions";
import { ClubActions, TournamentActions } from "./clubAndTournamentActions";
import { AccountLink, GameLink } from "./links";

export function Search() {
  const query = route.value.query.for?.trim() ?? "";
  return (
    <>
      <Panel title="Find a player, game, club or tournament">
        <Form
          key={query}
          submit="Search"
          action={async (field) =>
            navigate(`/console/search?${new URLSearchParams({ for: field("for") })}`)
          }
        >
          <TextField
            label="A part of a name or username, an id, or a link"
            name="for"
            autocomplete="off"
            maxLength={200}
            defaultValue={query}
          />
        </Form>
      </Panel>
      {query && <Results key={query} query={query} />}
    </>
  );
}

function Results({ query }: { query: string }) {
  const results = useLoaded(
    () => api.get("/staff/search", { params: { query: { query } } }),
    [query, actionsTaken.value],
  );
  return <Loaded from={results}>{(found) => <Found {...found} />}</Loaded>;
}

function Found({ players, game_ids, clubs, tournaments }: SearchResults) {
  const rows = {
    Players: players.map((account) => (
      <li key={account.id}>
        <AccountLink account={account} />
        <small>
          <bdi>{account.username ?? "Guest"}</bdi> · joined {formatDate(account.joined_ms)}
        </small>
      </li>
    )),
    Games: game_ids.map((id) => (
      <li key={id}>
        <GameLink id={id} />
      </li>
    )),
    Clubs: clubs.map(({ id, name }) => (
      <li key={id} class="stack">
        <bdi>{name}</bdi>
        <div class="console-actions">
          <ClubActions id={id} name={name} />
        </div>
      </li>
    )),
    Tournaments: tournaments.map(({ id, name, state, created_ms }) => (
      <li key={id} class="stack">
        <div>
          <bdi>{name}</bdi>
          <small>
            {state} · made {formatDate(created_ms)}
          </small>
        </div>
        <div class="console-actions">
          <TournamentActions id={id} name={name} isOver={!["open", "running"].includes(state)} />
        </div>
      </li>
    )),
  };
  const kinds = Object.entries(rows).filter(([, found]) => found.length > 0);
  if (kinds.length === 0)
    return (
      <EmptyState title="Nothing found" text="It may have been deleted, or be spelled otherwise." />
    );
  return (
    <div class="columns">
      {kinds.map(([title, found]) => (
        <Panel key={title} title={title}>
          <ul class="console-list">{found}</ul>
        </Panel>
      ))}
    </div>
  );
}
