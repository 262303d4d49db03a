export { ClubPage } from "./ClubPage";
export { OwnClubsPanel } from "./OwnClubsPanel";
