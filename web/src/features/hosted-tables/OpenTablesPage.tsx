import { useEffect } from "preact/hooks";
import { usePrices } from "@/features/wallet";
import { api } from "@/shared/api/client";
import type { GameKind, Mode } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { remembered } from "@/shared/device/rememberedValues";
import { type Option, optionsOf, Select } from "@/shared/forms/fields";
import { PRESETS } from "@/shared/rules/declarations.generated";
import { socket } from "@/shared/socket/socket";
import { formatCompact } from "@/shared/text/format";
import { GAMES, MODES } from "@/shared/text/gameLabels";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Pager, usePages } from "@/shared/ui/Pager";
import { InviteCodeForm } from "./InviteCodeForm";
import { TableListing } from "./TableListing";
import { tablesVersion } from "./tableUpdates";
import "./open-tables.css";

type TableFilter = { game?: GameKind; mode?: Mode; preset?: string; max_entry?: number };

const PAGE_SIZE = 12;
const ANY = [undefined, "Any"] as const;

const chosenFilter = remembered<TableFilter>("table-filter", {});

export function OpenTablesPage() {
  const filter = chosenFilter.value;
  const pages = usePages();
  const isFiltered = Object.values(filter).some((value) => value !== undefined);
  const isConnected = socket.state.value === "up";
  const page = useLoaded(
    () =>
      api.get("/tables", {
        params: { query: { ...filter, all_kinds: true, after: pages.after, limit: PAGE_SIZE } },
      }),
    [filter, pages.after, tablesVersion.value, isConnected],
  );
  const entries = (usePrices().value?.tiers ?? [])
    .filter(({ entry }) => entry > 0)
    .map(({ entry }): Option<number> => [entry, formatCompact(entry)]);

  useEffect(() => {
    socket.send({ type: "browse", on: true });
    return () => socket.send({ type: "browse", on: false });
  }, [isConnected]);

  function changeFilter(change: TableFilter) {
    chosenFilter.value = { ...filter, ...change };
    pages.rewind();
  }

  return (
    <>
      <div class="row">
        <h1>Open tables</h1>
        <div class="buttons table-links">
          <a class="button" href="/tournaments">
            Tournaments
          </a>
          <a class="button" href="/watch">
            Watch a game
          </a>
          <a class="button gold" href="/host">
            Host a table
          </a>
        </div>
      </div>
      <div class="table-filters">
        <Select
          label="Preset"
          value={filter.preset}
          options={[ANY, ...PRESETS.map(({ id, name }) => [id, name] as const)]}
          onChange={(preset) => changeFilter({ preset })}
        />
        <Select
          label="Game"
          value={filter.game}
          options={[ANY, ...optionsOf(GAMES)]}
          onChange={(game) => changeFilter({ game })}
        />
        <Select
          label="Mode"
          value={filter.mode}
          options={[ANY, ...optionsOf(MODES)]}
          onChange={(mode) => changeFilter({ mode })}
        />
        <Select
          label="Entry up to"
          value={filter.max_entry}
          options={[ANY, [0, "Free"], ...entries]}
          onChange={(max_entry) => changeFilter({ max_entry })}
        />
        <InviteCodeForm />
      </div>
      <Loaded from={page}>
        {({ tables, next }) => (
          <>
            {tables.length === 0 && (
              <EmptyState
                title={isFiltered ? "No such table is open" : "No table is open just now"}
                text="New ones appear here as they open. Host your own, and bots can fill the empty seats."
              />
            )}
            <ul class="listings">
              {tables.map((table) => (
                <TableListing key={table.id} table={table} />
              ))}
            </ul>
            <Pager pages={pages} next={next} />
          </>
        )}
      </Loaded>
    </>
  );
}
