import { InviteFriendsButton } from "@/features/invitations";
import { api, isPermanent } from "@/shared/api/client";
import type { Table } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { Chips } from "@/shared/chips/Amounts";
import { EntryAndPayout } from "@/shared/chips/EntryAndPayout";
import { ActionButton } from "@/shared/forms/ActionButton";
import { Icon } from "@/shared/graphics/Icon";
import { redirect } from "@/shared/routing/navigation";
import { clubPath, watchPath } from "@/shared/routing/routes";
import { RuleDifferences } from "@/shared/rules/RuleDifferences";
import { TableSummary } from "@/shared/rules/TableSummary";
import { hasAgreedAt, leaveTable, mySeatAt, myTable } from "@/shared/seating/place";
import { me } from "@/shared/session/session";
import { gameName } from "@/shared/text/gameLabels";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { ShareLink } from "@/shared/ui/ShareLink";
import { PlayAgainCountdown } from "../PlayAgainCountdown";
import { takeSeat } from "../tableActions";
import { SeatPicker } from "./SeatPicker";
import { StartButton } from "./StartButton";
import { TakeSeatButtons } from "./TakeSeatButtons";
import { isBotsOnly, waitingFor, waitsForHost } from "./waitingFor";

/** The server pushes changes only to seated players, so anyone else has to poll. */
const POLL_MS = 2000;

export function TablePage({ id }: { id: string }) {
  const seatedAt = myTable.value?.id === id ? myTable.value : null;
  return seatedAt ? <TableDetails table={seatedAt} /> : <PolledTable id={id} />;
}

function PolledTable({ id }: { id: string }) {
  const table = useLoaded(
    () => api.get("/tables/{code}", { params: { path: { code: id } } }),
    [id],
    { everyMs: POLL_MS },
  );
  if (table.error?.code === "not_member") {
    return (
      <EmptyState title="A club's table" text="Ask for the club's link, join, and come back here.">
        <a class="button gold" href="/">
          Go to the lobby
        </a>
      </EmptyState>
    );
  }
  if (isPermanent(table.error)) {
    return (
      <EmptyState title="No table here" text="It has closed, or the code is not quite right.">
        <a class="button gold" href="/tables">
          See open tables
        </a>
      </EmptyState>
    );
  }
  return <Loaded from={table}>{(loaded) => <TableDetails table={loaded} />}</Loaded>;
}

function TableDetails({ table }: { table: Table }) {
  const seat = mySeatAt(table);
  const isOpen = table.state === "open";
  const isHost = table.host === me.value?.player.id;
  const hasAgreed = hasAgreedAt(table);
  const hasRoom = table.seats.includes(null) && !isBotsOnly(table);
  const mayInvite = seat !== null && !isBotsOnly(table);
  const { entry } = table.setup.terms;
  const waitingText = waitingFor(table);

  async function leave() {
    // Leave the page first, or it would poll a table that closed when its last player left.
    redirect("/");
    await leaveTable(table.id);
  }

  return (
    <>
      <div class="columns">
        <h1>{gameName(table.setup.rules)}</h1>
        {mayInvite && <ShareLink path={table.invite_path} />}
      </div>
      <div class="columns">
        <SeatPicker table={table} isHost={isHost} />
        <section class="panel stack table-terms" data-unseated={seat === null}>
          <h2 aria-live="polite">
            {waitingText ?? (isHost ? "Ready when you are" : "Waiting for the host")}
          </h2>
          {isBotsOnly(table) && (
            <p class="muted">With no clock, this table is for its host and bots alone.</p>
          )}
          {mayInvite && (
            <p class="muted">
              {table.club ? (
                <>
                  <a href={clubPath(table.club)}>The club</a>'s members
                </>
              ) : (
                "Friends"
              )}{" "}
              can join by the link, or with the code <b class="table-code">{table.id}</b>.
            </p>
          )}
          {mayInvite && isOpen && hasAgreed && hasRoom && (
            <InviteFriendsButton present={table.seats.flatMap((each) => each?.player ?? [])} />
          )}
          <EntryAndPayout terms={table.setup.terms} />
          <RuleDifferences rules={table.setup.rules} />
          <TableSummary setup={table.setup} withoutRules />
          {entry > 0 && (
            <small>Entries are taken when the game starts. Until then, leaving is free.</small>
          )}
        </section>
      </div>
      <div class="buttons table-actions">
        {seat !== null && <PlayAgainCountdown />}
        {seat !== null && waitsForHost(table) && (
          <small>
            {isHost ? "Start within a minute, or" : "After a minute of waiting for the host,"} the
            next player becomes the host.
          </small>
        )}
        {isOpen && seat !== null && <ActionButton action={leave}>Leave</ActionButton>}
        {isOpen && seat === null && hasRoom && <TakeSeatButtons table={table} />}
        {isOpen && seat !== null && !hasAgreed && (
          <ActionButton class="button gold" action={() => takeSeat(table.id)}>
            Play again
            {entry > 0 && <Chips amount={entry} short />}
          </ActionButton>
        )}
        {isOpen && seat === null && !table.seats.includes(null) && (
          <small>No seat is free. You can watch from here once the game starts.</small>
        )}
        {table.state === "playing" && table.game && seat === null && (
          <a
            class="button gold"
            href={watchPath(table.game, table.setup.private ? table.id : undefined)}
          >
            <Icon name="eye" /> Watch
          </a>
        )}
        {isHost && hasAgreed && <StartButton table={table} disabled={waitingText !== null} />}
      </div>
    </>
  );
}
