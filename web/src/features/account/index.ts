export { AccountPage } from "./AccountPage";
export { GuestPanel } from "./AccountPanels";
export { RecoveryCodesDialog } from "./RecoveryCodesDialog";
export { SignedOutScreen } from "./SignedOutScreen";
