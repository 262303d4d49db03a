import { hostRematch } from "@/features/hosted-tables";
import { acceptOr, invitePartner } from "@/features/invitations";
import { takeTicket } from "@/features/quick-seats";
import type { Player } from "@/shared/api/schema.generated";
import { ActionButton } from "@/shared/forms/ActionButton";
import type { Game } from "@/shared/game/reducer";
import { hasCard } from "@/shared/players/playerCard";
import { redirect } from "@/shared/routing/navigation";
import { ticket } from "@/shared/seating/place";

/** After a quick seat: ways to go on with the same people. */
export function PlayTogetherButtons({ game: { queue, seats, view } }: { game: Game }) {
  if (!queue || view.seat === null) return null;
  const fromMine = [...seats.slice(view.seat), ...seats.slice(0, view.seat)];
  const stayed = fromMine.map((seat) =>
    hasCard(seat.player) && !seat.forfeited ? seat.player : null,
  );
  const others = stayed.filter((player) => player !== null);
  const partner = view.rules.game === "pairs" && stayed[2];

  async function keepPartner(queue: string, partner: Player) {
    await takeTicket({ queue, with_friend: true }, redirect);
    if (ticket.value?.party) await invitePartner(partner);
  }

  return (
    <>
      {partner && (
        <ActionButton
          action={() => acceptOr("party", [partner], () => keepPartner(queue, partner))}
        >
          Keep this partner
        </ActionButton>
      )}
      {others.length > 0 && (
        <ActionButton
          action={() => acceptOr("table", others, () => hostRematch(view.rules, stayed))}
        >
          Rematch
        </ActionButton>
      )}
    </>
  );
}
