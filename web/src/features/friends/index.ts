export { FriendLinkPage } from "./FriendLinkPage";
export { FriendsPage } from "./FriendsPage";
export { PlayerCard } from "./PlayerCard";
