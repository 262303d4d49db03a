export { type Design, ItemPreview } from "./ItemPreview";
export { ITEMS, isItem } from "./items";
export { RewardClaims } from "./RewardClaims";
export { balance, canPay, owns, refreshWallet, usePrices } from "./store";
export { WalletPage } from "./WalletPage";
export { WithPricesAndClub } from "./WithPricesAndClub";
