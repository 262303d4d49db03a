import { TableListing } from "@/features/hosted-tables";
import { ClubEvents } from "@/features/tournaments";
import { api, isPermanent } from "@/shared/api/client";
import type { Club } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { ActionButton } from "@/shared/forms/ActionButton";
import { RuleDifferences } from "@/shared/rules/RuleDifferences";
import { plural } from "@/shared/text/format";
import { gameName } from "@/shared/text/gameLabels";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Panel } from "@/shared/ui/Panel";
import { ShareLink } from "@/shared/ui/ShareLink";
import { ClubGames } from "./ClubGames";
import { ClubOptions } from "./ClubOptions";
import { Applicants, Members } from "./Members";
import { isAdminOf, isMemberOf } from "./roles";
import { clubParams } from "./routeParams";
import { Standings } from "./Standings";

const POLL_MS = 3000;

export function ClubPage({ id }: { id: string }) {
  const loaded = useLoaded(() => api.get("/clubs/{club_id}", clubParams({ id })), [id], {
    everyMs: POLL_MS,
  });
  if (isPermanent(loaded.error)) {
    return (
      <EmptyState title="No club here" text="It has closed, or the link is not quite right.">
        <a class="button gold" href="/friends">
          See your clubs
        </a>
      </EmptyState>
    );
  }
  return (
    <Loaded from={loaded}>{(club) => <ClubDetails club={club} reload={loaded.reload} />}</Loaded>
  );
}

function ClubDetails({ club, reload }: { club: Club; reload(): void }) {
  const tables = club.tables ?? [];
  const isAlone = club.member_count === 1;
  const link = isMemberOf(club) && (
    <ShareLink path={club.invite_path} label="The club's link" title="Join my Spades club" />
  );
  return (
    <>
      <div class="row">
        <div class="club-title">
          <h1>
            <bdi>{club.name}</bdi>
          </h1>
          <p class="muted">
            {plural(club.member_count, "member")} · {gameName(club.rules)}
          </p>
        </div>
        {isMemberOf(club) ? (
          <a class="button gold" href={`/host?club=${club.id}`}>
            Open a table
          </a>
        ) : (
          <JoinButton club={club} reload={reload} />
        )}
      </div>
      {isAlone && link && <Panel title="Invite your friends">{link}</Panel>}
      {tables.length > 0 && (
        <ul class="listings" aria-label="The club's tables">
          {tables.map((table) => (
            <TableListing key={table.id} table={table} />
          ))}
        </ul>
      )}
      <div class="columns">
        {isMemberOf(club) && (
          <div class="stack">
            <ClubEvents clubId={club.id} isAdmin={isAdminOf(club)} />
            <Applicants club={club} reload={reload} />
            <Members club={club} reload={reload} />
            <Standings key={club.season} club={club} reload={reload} />
          </div>
        )}
        <div class="stack">
          {isMemberOf(club) && <ClubGames club={club} />}
          <Panel title="About the club">
            {!isAlone && link}
            <RuleDifferences rules={club.rules} />
            <ClubOptions club={club} reload={reload} />
          </Panel>
        </div>
      </div>
    </>
  );
}

function JoinButton({ club, reload }: { club: Club; reload(): void }) {
  if (club.role === "applicant") return <p role="status">An admin has yet to let you in.</p>;
  return (
    <ActionButton
      class="button gold"
      action={() => api.put("/clubs/{club_id}/members/me", clubParams(club)).then(reload)}
    >
      {club.by_approval ? "Ask to join" : "Join the club"}
    </ActionButton>
  );
}
