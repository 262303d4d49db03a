export { AccountPage } from "./AccountPage";
export { NewRecoveryCodes } from "./NewRecoveryCodes";
export { SignedOutScreen } from "./SignedOutScreen";
