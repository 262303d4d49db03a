import { useState } from "preact/hooks";
import { api } from "@/shared/api/client";
import type { Player } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { ActionButton } from "@/shared/forms/ActionButton";
import { Icon } from "@/shared/graphics/Icon";
import { PlayerRow } from "@/shared/players/PlayerRow";
import { friendStatusText } from "@/shared/text/friendStatus";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Sheet } from "@/shared/ui/Sheet";
import { invite } from "./store";
import { useFriends } from "./useFriends";

const DAY_MS = 86_400_000;

/** Invites one player to the table or the party where this one is waiting. */
export function InviteButton({ player }: { player: Player }) {
  const [isSent, setIsSent] = useState(false);
  return (
    <ActionButton
      class="button small"
      aria-label={`${isSent ? "Invited" : "Invite"} ${player.name}`}
      disabled={isSent}
      action={() => invite(player.id).then(() => setIsSent(true))}
    >
      {isSent ? "Invited" : "Invite"}
    </ActionButton>
  );
}

export function InviteFriendsButton({ present }: { present: Player[] }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setIsOpen(true)}>
        <Icon name="friends" /> Invite friends
      </button>
      {isOpen && (
        <Sheet title="Invite friends" onClose={() => setIsOpen(false)}>
          <FriendsToInvite present={present} />
        </Sheet>
      )}
    </>
  );
}

function FriendsToInvite({ present }: { present: Player[] }) {
  const recent = useLoaded(() => api.get("/me/recent-players"), []).value?.players ?? [];
  const row = (player: Player, note: string) => (
    <PlayerRow key={player.id} player={player} note={note}>
      {present.some(({ id }) => id === player.id) ? (
        <small>Here</small>
      ) : (
        <InviteButton player={player} />
      )}
    </PlayerRow>
  );
  return (
    <Loaded from={useFriends()}>
      {({ friends }) => {
        const others = recent.filter(
          ({ player, last_played_ms }) =>
            last_played_ms > Date.now() - DAY_MS &&
            !friends.some((friend) => friend.player.id === player.id),
        );
        return friends.length + others.length === 0 ? (
          <p class="muted">
            You have no friends here yet. Send the link instead, and tap their picture to add them.
          </p>
        ) : (
          <ul class="player-rows">
            {friends.map((friend) => row(friend.player, friendStatusText(friend)))}
            {others.map(({ player }) => row(player, "Played with you lately"))}
          </ul>
        );
      }}
    </Loaded>
  );
}
