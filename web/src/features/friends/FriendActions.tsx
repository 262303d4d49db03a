import { useState } from "preact/hooks";
import { InviteButton, invitePartner } from "@/features/invitations";
import { QueueButtons } from "@/features/quick-seats";
import { usePrices } from "@/features/wallet";
import type { Friend, Player } from "@/shared/api/schema.generated";
import { isPlaying } from "@/shared/live-game/store";
import { tablePath, watchPath } from "@/shared/routing/routes";
import { hasAgreedAt, myTable, ticket } from "@/shared/seating/place";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Sheet } from "@/shared/ui/Sheet";

/** The ways to play with a friend, given where the two of them are. */
export function FriendActions({ friend: { player, status, table, game } }: { friend: Friend }) {
  const mine = myTable.value && hasAgreedAt(myTable.value) ? myTable.value : null;
  if (isPlaying.value || mine?.seats.some((seat) => seat?.player.id === player.id)) return null;
  const isWaitingForCompany = mine !== null || ticket.value?.party?.players.length === 1;
  return (
    <>
      {table && (
        <a class="button small gold" href={tablePath(table)} aria-label={`Join ${player.name}`}>
          Join
        </a>
      )}
      {game && (
        <a class="button small" href={watchPath(game)} aria-label={`Watch ${player.name}`}>
          Watch
        </a>
      )}
      {isWaitingForCompany && <InviteButton player={player} />}
      {!isWaitingForCompany && status === "online" && (
        <>
          <a
            class="button small"
            href={`/host?invite=${player.id}`}
            aria-label={`Invite ${player.name}`}
          >
            Invite
          </a>
          <QueueTogether player={player} />
        </>
      )}
    </>
  );
}

function QueueTogether({ player }: { player: Player }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button small"
        aria-label={`Queue together: ${player.name}`}
        onClick={() => setIsOpen(true)}
      >
        Queue together
      </button>
      {isOpen && (
        <Sheet title="Queue together" onClose={() => setIsOpen(false)}>
          <p class="muted">
            Choose the stakes, and <bdi>{player.name}</bdi> gets an invitation. You each pay an
            entry, and sit as partners.
          </p>
          <Stakes partner={player} />
        </Sheet>
      )}
    </>
  );
}

function Stakes({ partner }: { partner: Player }) {
  return (
    <Loaded from={usePrices()}>
      {({ quick_seats }) => (
        <QueueButtons
          withFriend
          seats={quick_seats.filter(({ rules }) => rules.game === "pairs")}
          onQueued={() => invitePartner(partner)}
        />
      )}
    </Loaded>
  );
}
