import { useEffect } from "preact/hooks";
import { api } from "../api/api";
import type { Table } from "../api/generated";
import { goInstead } from "../app/navigation";
import { watchPath } from "../app/route";
import { Icon } from "../art/Icon";
import { me } from "../player/session";
import { ActionButton } from "../ui/ActionButton";
import { Blank, Loaded } from "../ui/Blank";
import { useLoaded } from "../ui/useLoaded";
import { Chips } from "../wallet/Amounts";
import { gameName } from "../words/games";
import { Chairs } from "./Chairs";
import { Invite } from "./Invite";
import { StartButton } from "./StartButton";
import { isSolitary, leaveTable, mySeatAt, myTable, sit } from "./seating";
import { Settings, Terms } from "./Terms";
import { waitingFor, waitsForHost } from "./waitingFor";

/** Only those who have a seat are told of changes; an onlooker has to ask. */
const LOOK_AGAIN_MS = 2000;

export function TablePage({ id }: { id: string }) {
  const seatedAt = myTable.value?.id.toLowerCase() === id.toLowerCase() ? myTable.value : null;
  return seatedAt ? <Gathering table={seatedAt} /> : <Onlooking id={id} />;
}

function Onlooking({ id }: { id: string }) {
  const table = useLoaded(() => api.table(id), [id]);
  useEffect(() => {
    if (!table.value) return;
    const timer = setTimeout(table.reload, LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [table.value]);

  if (table.refusal?.status === 404) {
    return (
      <Blank title="No table here" text="It has closed, or the code is not quite right.">
        <a class="button gold" href="/tables">
          See open tables
        </a>
      </Blank>
    );
  }
  return <Loaded from={table}>{(loaded) => <Gathering table={loaded} />}</Loaded>;
}

function Gathering({ table }: { table: Table }) {
  const seat = mySeatAt(table);
  const isOpen = table.state === "open";
  const isHost = table.host === me.value?.player.id;
  const hasAgreed = seat !== null && table.seats[seat]?.agreed;
  const hasRoom = seat !== null || (table.seats.includes(null) && !isSolitary(table));
  const mayInvite = seat !== null && !isSolitary(table);
  const { entry } = table.setup.terms;
  const obstacle = waitingFor(table);

  async function leave() {
    // First, or this page would look again at a table that closed as its last player left.
    goInstead("/");
    await leaveTable(table.id);
  }

  return (
    <>
      <div class="columns">
        <h1>{gameName(table.setup.rules)}</h1>
        {mayInvite && <Invite path={table.invite_path} />}
      </div>
      <div class="columns">
        <Chairs table={table} isHost={isHost} />
        <section class="panel stack table-terms" data-onlooking={seat === null}>
          <h2 aria-live="polite">
            {obstacle ?? (isHost ? "Ready when you are" : "Waiting for the host")}
          </h2>
          {isSolitary(table) && (
            <p class="quiet">With no clock, this table is for its host and bots alone.</p>
          )}
          {mayInvite && (
            <p class="quiet">
              Friends can join by the link, or with the code <b class="table-code">{table.id}</b>.
            </p>
          )}
          <Terms terms={table.setup.terms} />
          <Settings setup={table.setup} />
          {entry > 0 && (
            <small>Entries are taken when the game starts. Until then, leaving is free.</small>
          )}
        </section>
      </div>
      <div class="buttons table-actions">
        {seat !== null && waitsForHost(table) && (
          <small>
            {isHost ? "Start within a minute, or" : "After a minute of waiting for the host,"} the
            next player becomes the host.
          </small>
        )}
        {isOpen && seat !== null && <ActionButton action={leave}>Leave</ActionButton>}
        {isOpen && !hasAgreed && hasRoom && (
          <ActionButton class="button gold" action={() => sit(table.id)}>
            {seat === null ? "Take a seat" : "Play again"}
            {entry > 0 && <Chips amount={entry} short />}
          </ActionButton>
        )}
        {table.state === "playing" && table.game && seat === null && (
          <a
            class="button gold"
            href={watchPath(table.game, table.setup.private ? table.id : undefined)}
          >
            <Icon name="eye" /> Watch
          </a>
        )}
        {isHost && hasAgreed && <StartButton table={table} disabled={obstacle !== null} />}
      </div>
    </>
  );
}
