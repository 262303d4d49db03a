export { AccountPage } from "./AccountPage";
export { RecoveryCodesDialog } from "./RecoveryCodesDialog";
export { SignedOutScreen } from "./SignedOutScreen";
