export { acceptOr } from "./acceptOr";
export { InvitationBanner } from "./InvitationBanner";
export { InviteButton, InviteFriendsButton } from "./InviteButtons";
export {
  friendRequests,
  invitations,
  invite,
  invitedPartner,
  invitePartner,
  openInvitation,
  refreshInvitations,
} from "./store";
export { onFriendsMoved, useFriends } from "./useFriends";
