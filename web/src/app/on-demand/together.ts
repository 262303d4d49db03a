export { ClubPage } from "@/features/clubs";
export { FriendLinkPage, FriendsPage } from "@/features/friends";
export { NewTournamentPage, TournamentPage, TournamentsPage } from "@/features/tournaments";
