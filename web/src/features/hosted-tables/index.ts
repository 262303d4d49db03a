export { GameChoice } from "./host-form/GameChoice";
export { HostPage } from "./host-form/HostPage";
export { OpenTablesPage } from "./OpenTablesPage";
export { PlayAgainBanner, PlayAgainCountdown } from "./PlayAgainCountdown";
export { TableListing } from "./TableListing";
export { TablePage } from "./table-page/TablePage";
export { waitsForHost } from "./table-page/waitingFor";
export { hostRematch, keepSeat, startIfAloneWithBots, startPracticeGame } from "./tableActions";
export { findKeptSeat, keptUntil, replaceTable, tablesVersion, updateTable } from "./tableUpdates";
