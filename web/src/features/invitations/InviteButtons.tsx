import { useState } from "preact/hooks";
import type { Player } from "@/shared/api/schema.generated";
import { ActionButton } from "@/shared/forms/ActionButton";
import { Icon } from "@/shared/graphics/Icon";
import { PlayerRow } from "@/shared/players/PlayerRow";
import { friendStatusText } from "@/shared/text/friendStatus";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Sheet } from "@/shared/ui/Sheet";
import { invite, useFriends } from "./store";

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
  return (
    <Loaded from={useFriends()}>
      {({ friends }) =>
        friends.length === 0 ? (
          <p class="muted">
            You have no friends here yet. Send the link instead, and tap their name to add them.
          </p>
        ) : (
          <ul class="player-rows">
            {friends.map((friend) => (
              <PlayerRow
                key={friend.player.id}
                player={friend.player}
                note={friendStatusText(friend)}
              >
                {present.some(({ id }) => id === friend.player.id) ? (
                  <small>Here</small>
                ) : (
                  <InviteButton player={friend.player} />
                )}
              </PlayerRow>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
