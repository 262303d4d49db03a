export { hasDraftReport, ReportForm } from "./ReportForm";
