import type { Friends, Player } from "@/shared/api/schema.generated";
import { ActionButton } from "@/shared/forms/ActionButton";
import { befriend, dropRequest, type Relation, relationTo, unblock, unfriend } from "./relations";

type Step = [label: string, take: (player: Player) => Promise<void>];

const STEPS: Record<Relation, Step[]> = {
  none: [["Add friend", befriend]],
  sent: [["Withdraw request", dropRequest]],
  received: [
    ["Accept", befriend],
    ["Decline", dropRequest],
  ],
  friend: [["Remove friend", unfriend]],
  blocked: [["Unblock", unblock]],
};

/** Whatever would next change how the two players stand. */
export function RelationButtons({ player, lists }: { player: Player; lists: Friends }) {
  return STEPS[relationTo(player, lists)].map(([label, take]) => (
    <ActionButton
      key={label}
      class={take === befriend ? "button small gold" : "button small"}
      aria-label={`${label}: ${player.name}`}
      action={() => take(player)}
    >
      {label}
    </ActionButton>
  ));
}
