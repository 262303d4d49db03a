export { HostPage } from "./host-form/HostPage";
export { OpenTablesPage } from "./OpenTablesPage";
export { TablePage } from "./table-page/TablePage";
export {
  leaveTable,
  myTable,
  replaceTable,
  startPracticeGame,
  tablesVersion,
  takeSeat,
  updateTable,
} from "./tableActions";
