import { useEffect, useState } from "preact/hooks";
import { api, type TableFilter } from "../api/api";
import type { Table } from "../api/generated";
import { go } from "../app/navigation";
import { tablePath } from "../app/route";
import { Avatar } from "../art/Avatar";
import { link } from "../link/connection";
import { Blank, Loaded } from "../ui/Blank";
import { Menu, type Option, optionsOf } from "../ui/fields";
import { Pager, usePages } from "../ui/Pager";
import { useLoaded } from "../ui/useLoaded";
import { usePrices } from "../wallet/wallet";
import { GAMES, gameName, MODES } from "../words/games";
import { shortFigure } from "../words/numbers";
import { tablesVersion } from "./seating";
import { Settings, Terms } from "./Terms";
import "./open-tables.css";

const PAGE_SIZE = 12;
const ANY = [undefined, "Any"] as const;

export function OpenTablesPage() {
  const [filter, setFilter] = useState<TableFilter>({});
  const pages = usePages();
  const isFiltered = Object.values(filter).some((value) => value !== undefined);
  const isLinked = link.state.value === "up";
  const page = useLoaded(
    () => api.openTables(filter, pages.after, PAGE_SIZE),
    [filter, pages.after, tablesVersion.value, isLinked],
  );
  const entries = (usePrices().value?.tiers ?? [])
    .filter(({ entry }) => entry > 0)
    .map(({ entry }): Option<number> => [entry, shortFigure(entry)]);

  useEffect(() => {
    link.send({ type: "browse", on: true });
    return () => link.send({ type: "browse", on: false });
  }, [isLinked]);

  function narrow(change: TableFilter) {
    setFilter({ ...filter, ...change });
    pages.rewind();
  }

  return (
    <>
      <div class="row">
        <h1>Open tables</h1>
        <div class="buttons">
          <a class="button" href="/watch">
            Watch a game
          </a>
          <a class="button gold" href="/host">
            Host a table
          </a>
        </div>
      </div>
      <div class="table-filters">
        <Menu
          label="Game"
          value={filter.game}
          options={[ANY, ...optionsOf(GAMES)]}
          onChange={(game) => narrow({ game })}
        />
        <Menu
          label="Mode"
          value={filter.mode}
          options={[ANY, ...optionsOf(MODES)]}
          onChange={(mode) => narrow({ mode })}
        />
        <Menu
          label="Entry up to"
          value={filter.max_entry}
          options={[ANY, [0, "Free"], ...entries]}
          onChange={(max_entry) => narrow({ max_entry })}
        />
        <CodeForm />
      </div>
      <Loaded from={page}>
        {({ tables, next }) => (
          <>
            {tables.length === 0 && (
              <Blank
                title={isFiltered ? "No such table is open" : "No table is open just now"}
                text="New ones appear here as they open. Host your own, and bots can fill the empty seats."
              />
            )}
            <ul class="open-tables">
              {tables.map((table) => (
                <Listing key={table.id} table={table} />
              ))}
            </ul>
            <Pager pages={pages} next={next} />
          </>
        )}
      </Loaded>
    </>
  );
}

function CodeForm() {
  const [code, setCode] = useState("");
  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    go(tablePath(encodeURIComponent(code.trim())));
  }
  return (
    <form class="field invite" onSubmit={onSubmit}>
      <input
        type="text"
        aria-label="Invite code"
        placeholder="Have an invite code?"
        required
        autocomplete="off"
        value={code}
        onInput={(event) => setCode(event.currentTarget.value)}
      />
      <button type="submit" class="button">
        Go
      </button>
    </form>
  );
}

function Listing({ table }: { table: Table }) {
  const hostName = table.seats.find((seat) => seat?.player.id === table.host)?.player.name;
  const taken = table.seats.filter(Boolean).length;
  return (
    <li class="panel stack">
      <div class="listing-head">
        <div>
          <h2>{gameName(table.setup.rules)}</h2>
          {hostName && (
            <small>
              Hosted by <bdi>{hostName}</bdi>
            </small>
          )}
        </div>
        <div
          class="listing-seats"
          role="img"
          aria-label={`${taken} of ${table.seats.length} seats taken`}
        >
          {table.seats.map((seat, number) => (
            <span key={number}>{seat && <Avatar player={seat.player} />}</span>
          ))}
        </div>
      </div>
      <Settings setup={table.setup} />
      <Terms terms={table.setup.terms} />
      <a class="button" href={table.invite_path}>
        {taken < table.seats.length ? "Choose a seat" : "Full: have a look"}
      </a>
    </li>
  );
}
