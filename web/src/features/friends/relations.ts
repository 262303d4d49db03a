import { refreshInvitations } from "@/features/invitations";
import { api } from "@/shared/api/client";
import type { Friends, Player } from "@/shared/api/schema.generated";
import { confirm } from "@/shared/ui/confirm";

export type Relation = "friend" | "received" | "sent" | "blocked" | "none";

export function relationTo({ id }: Player, lists: Friends): Relation {
  if (lists.friends.some(({ player }) => player.id === id)) return "friend";
  const kinds = ["received", "sent", "blocked"] as const;
  return kinds.find((kind) => lists[kind].some((player) => player.id === id)) ?? "none";
}

const about = ({ id }: Player) => ({ params: { path: { player_id: id } } });

export const befriend = (player: Player) =>
  api.put("/me/friends/{player_id}", about(player)).then(refreshInvitations);

/** Declines or withdraws a request. */
export const dropRequest = (player: Player) =>
  api.delete("/me/friends/{player_id}", about(player)).then(refreshInvitations);

export async function unfriend(player: Player) {
  const text = `You and ${player.name} will no longer see where the other is.`;
  if (await confirm({ title: "Remove this friend?", text, yes: "Remove", no: "Stay friends" })) {
    await dropRequest(player);
  }
}

export async function block(player: Player) {
  const text = `You will never be matched with ${player.name}, who won't be able to sit or talk at your table, or invite you.`;
  if (await confirm({ title: "Block this player?", text, yes: "Block them", no: "Not now" })) {
    await api.put("/me/blocks/{player_id}", about(player)).then(refreshInvitations);
  }
}

export const unblock = (player: Player) =>
  api.delete("/me/blocks/{player_id}", about(player)).then(refreshInvitations);
