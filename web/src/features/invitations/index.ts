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
  useFriends,
} from "./store";
