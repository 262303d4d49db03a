export { CATEGORIES, hasDraftReport, ReportForm } from "./ReportForm";
