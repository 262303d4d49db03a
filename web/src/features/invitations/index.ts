export { acceptOr } from "./acceptOr";
export { InvitationBanner } from "./InvitationBanner";
export { InviteButton, InviteFriendsButton } from "./InviteButtons";
export {
  friendRequests,
  invite,
  invitedPartner,
  invitePartner,
  refreshInvitations,
} from "./store";
export { onFriendsMoved, useFriends } from "./useFriends";
