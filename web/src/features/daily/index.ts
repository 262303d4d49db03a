export { DailyPage } from "./DailyPage";
