import { signal } from "@preact/signals";
import { ApiError, api } from "@/shared/api/client";
import type { Invitation, Player } from "@/shared/api/schema.generated";
import { notifyIfHidden } from "@/shared/device/notifications";
import { playSound } from "@/shared/device/sound";
import { isPlaying } from "@/shared/live-game/store";
import { isAt, navigate } from "@/shared/routing/navigation";
import { ticket } from "@/shared/seating/place";
import { notify } from "@/shared/ui/notify";

const LAPSE_CHECK_MS = 3000;

export const invitations = signal<Invitation[]>([]);
export const friendRequests = signal(0);

/** Rises whenever the list of friends is worth fetching again. */
export const friendsVersion = signal(0);
let newestRequest = 0;
let lapse: ReturnType<typeof setTimeout>;

/** On failure the old ones stay, since the next frame or connection refreshes them again. */
export async function refreshInvitations() {
  const request = ++newestRequest;
  friendsVersion.value++;
  try {
    const waiting = await api.get("/me/invitations");
    if (request !== newestRequest) return;
    waiting.invitations.filter(isNew).forEach(announce);
    invitations.value = waiting.invitations;
    if (isAt("game") && !isPlaying.value && waiting.friend_requests > friendRequests.value) {
      notify("You have a friend request. Tap the player's face to answer it.");
    }
    friendRequests.value = waiting.friend_requests;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
  // Its sender may have left or started without the player.
  clearTimeout(lapse);
  if (invitations.value.length > 0) lapse = setTimeout(refreshInvitations, 5 * LAPSE_CHECK_MS);
}

export const invite = (playerId: string) =>
  api.post("/me/invitations", { body: { player: playerId } });

/** Whom the player has invited to which party, so that the queue's page can say so. */
export const invitedPartner = signal<{ party?: string; player: Player } | null>(null);

export async function invitePartner(player: Player) {
  await invite(player.id);
  invitedPartner.value = { party: ticket.value?.party?.code, player };
}

export async function dismiss(sender: Player) {
  invitations.value = invitations.value.filter((each) => each.sender.id !== sender.id);
  await api.delete("/me/invitations/{player_id}", { params: { path: { player_id: sender.id } } });
}

/** Shows the table or the party, with its terms. Nothing is agreed to yet. */
export async function openInvitation({ sender, invite_path }: Invitation) {
  navigate(invite_path);
  await dismiss(sender);
}

export const invitationText = ({ kind }: Invitation) =>
  kind === "party" ? "wants you as a partner." : "invites you to a table.";

function isNew({ sender, code }: Invitation): boolean {
  return !invitations.value.some((old) => old.sender.id === sender.id && old.code === code);
}

function announce(invitation: Invitation) {
  const text = `${invitation.sender.name} ${invitationText(invitation)}`;
  playSound("talk");
  void notifyIfHidden(invitation.sender.id, text);
  // These pages have no room for the banner.
  if (isAt("watch", "replay") || (isAt("game") && isPlaying.value)) notify(text);
}
