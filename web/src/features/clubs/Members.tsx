import { useState } from "preact/hooks";
import { api } from "@/shared/api/client";
import type { Club, Member, Player, RoleChoice } from "@/shared/api/schema.generated";
import { ActionButton } from "@/shared/forms/ActionButton";
import { PlayerRow } from "@/shared/players/PlayerRow";
import { friendStatusText } from "@/shared/text/friendStatus";
import { confirm } from "@/shared/ui/confirm";
import { IconButton } from "@/shared/ui/IconButton";
import { Panel } from "@/shared/ui/Panel";
import { Sheet } from "@/shared/ui/Sheet";
import { isAdminOf } from "./roles";
import { memberParams } from "./routeParams";

interface Props {
  club: Club;
  reload(): void;
}

const SHOWN_AT_FIRST = 12;
const TITLES: Partial<Record<Member["role"], string>> = { owner: "Owner", admin: "Admin" };

const setRole = (club: Club, player: Player, role: RoleChoice["role"]) =>
  api.put("/clubs/{club_id}/members/{player_id}", {
    ...memberParams(club, player),
    body: { role },
  });

const remove = (club: Club, player: Player) =>
  api.delete("/clubs/{club_id}/members/{player_id}", memberParams(club, player));

export function Applicants({ club, reload }: Props) {
  if (!club.applicants?.length) return null;
  return (
    <Panel title="Asking to join">
      <ul class="player-rows">
        {club.applicants.map((player) => (
          <PlayerRow key={player.id} player={player}>
            <ActionButton
              class="button small gold"
              aria-label={`Let in: ${player.name}`}
              action={() => setRole(club, player, "member").then(reload)}
            >
              Let in
            </ActionButton>
            <ActionButton
              class="button small"
              aria-label={`Decline: ${player.name}`}
              action={() => remove(club, player).then(reload)}
            >
              Decline
            </ActionButton>
          </PlayerRow>
        ))}
      </ul>
    </Panel>
  );
}

export function Members({ club, reload }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const [managed, setManaged] = useState<Member | null>(null);
  const members = club.members ?? [];
  const here = members.filter(({ status }) => status !== "offline").length;
  const shown = showsAll ? members : members.slice(0, SHOWN_AT_FIRST);
  const mayManage = ({ role }: Member) =>
    role === "member" ? isAdminOf(club) : role === "admin" && club.role === "owner";

  function done() {
    setManaged(null);
    reload();
  }

  return (
    <Panel title={`Members: ${here} here`}>
      <ul class="player-rows">
        {shown.map((member) => (
          <PlayerRow
            key={member.player.id}
            player={member.player}
            note={[TITLES[member.role], friendStatusText(member)].filter(Boolean).join(" · ")}
          >
            {mayManage(member) && (
              <IconButton
                icon="gear"
                label={`Manage ${member.player.name}`}
                onClick={() => setManaged(member)}
              />
            )}
          </PlayerRow>
        ))}
      </ul>
      {shown.length < members.length && (
        <button type="button" class="button small" onClick={() => setShowsAll(true)}>
          Show all {members.length}
        </button>
      )}
      {managed && (
        <Sheet title={managed.player.name} onClose={() => setManaged(null)}>
          <MemberActions club={club} member={managed} reload={done} />
        </Sheet>
      )}
    </Panel>
  );
}

function MemberActions({ club, member: { player, role }, reload }: Props & { member: Member }) {
  async function handOver() {
    const text = `${player.name} will be the owner, and you an admin. Only they can undo that.`;
    if (await confirm({ title: "Hand the club over?", text, yes: "Hand it over", no: "Keep it" })) {
      await setRole(club, player, "owner").then(reload);
    }
  }
  async function removeIfSure() {
    const text = `${player.name} can come back only if an admin lets them in.`;
    if (await confirm({ title: "Remove them?", text, yes: "Remove them", no: "Keep them" })) {
      await remove(club, player).then(reload);
    }
  }
  return (
    <>
      {club.role === "owner" && (
        <>
          <ActionButton
            action={() => setRole(club, player, role === "admin" ? "member" : "admin").then(reload)}
          >
            {role === "admin" ? "Make an ordinary member" : "Make an admin"}
          </ActionButton>
          <ActionButton action={handOver}>Make the owner</ActionButton>
        </>
      )}
      <ActionButton class="button danger" action={removeIfSure}>
        Remove from the club
      </ActionButton>
    </>
  );
}
