export { PreferencesForm } from "./PreferencesForm";
