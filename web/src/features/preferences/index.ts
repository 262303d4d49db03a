export { NotificationsSwitch } from "./NotificationsSwitch";
export { PreferencesForm } from "./PreferencesForm";
