export { InvitationBanner } from "./InvitationBanner";
export { InviteButton, InviteFriendsButton } from "./InviteButtons";
export {
  friendRequests,
  invitations,
  invite,
  openInvitation,
  refreshInvitations,
  useFriends,
} from "./store";
