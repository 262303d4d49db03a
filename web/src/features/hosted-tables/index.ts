export { HostPage } from "./host-form/HostPage";
export { OpenTablesPage } from "./OpenTablesPage";
export {
  leaveTable,
  myTable,
  replaceTable,
  startPracticeGame,
  tablesVersion,
  takeSeat,
  updateTable,
} from "./store";
export { TablePage } from "./table-page/TablePage";
