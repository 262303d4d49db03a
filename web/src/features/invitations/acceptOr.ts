import type { InvitationKind, Player } from "@/shared/api/schema.generated";
import { invitations, openInvitation, refreshInvitations } from "./store";

/** If one of them has had the same idea, their invitation is the one to follow. */
export async function acceptOr(kind: InvitationKind, senders: Player[], ask: () => Promise<void>) {
  await refreshInvitations();
  const theirs = invitations.value.find(
    (each) => each.kind === kind && senders.some(({ id }) => id === each.sender.id),
  );
  await (theirs ? openInvitation(theirs) : ask());
}
