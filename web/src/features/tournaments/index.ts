export { NewTournamentPage } from "./lists/NewTournamentPage";
export { ClubEvents, EnteredTournaments } from "./lists/TournamentLinks";
export { TournamentsPage } from "./lists/TournamentsPage";
export { ProgressAfterGame } from "./page/ProgressAfterGame";
export { TournamentPage } from "./page/TournamentPage";
