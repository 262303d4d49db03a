import { api } from "@/shared/api/client";
import type { ItemPrice } from "@/shared/api/schema.generated";
import { Chips, Gems } from "@/shared/chips/Amounts";
import { ActionButton } from "@/shared/forms/ActionButton";
import { plural } from "@/shared/text/format";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { ItemPreview } from "./ItemPreview";
import { ITEMS } from "./items";
import { RewardClaims } from "./RewardClaims";
import { Statement } from "./Statement";
import { balance, owns, transact, usePrices } from "./store";
import "./wallet.css";

export function WalletPage() {
  const prices = usePrices();
  return (
    <>
      <h1>Wallet</h1>
      <div class="columns">
        <div class="stack">
          {balance.value && (
            <section class="panel balance" aria-label="Your balance">
              <Chips amount={balance.value.chips} />
              <Gems amount={balance.value.gems} />
              <small>Play money: nothing buys it, and it buys nothing outside the game.</small>
            </section>
          )}
          <RewardClaims />
          <section class="panel stack">
            <h2>Spend your gems</h2>
            <Loaded from={prices}>
              {({ items, gems_for_a_win, bonus_gems, bonus_gems_every_days }) => (
                <>
                  <small>
                    Winning a game with an entry earns {plural(gems_for_a_win, "gem")}, and{" "}
                    {bonus_gems_every_days} daily bonuses in a row earn {bonus_gems}. Choose your
                    back and felt in <a href="/account">your preferences</a>.
                  </small>
                  <ul class="shop">
                    {items.map((price) => (
                      <ShopItem key={price.item} {...price} />
                    ))}
                  </ul>
                </>
              )}
            </Loaded>
          </section>
        </div>
        <Statement />
      </div>
    </>
  );
}

function ShopItem({ item, gems }: ItemPrice) {
  const name = `${ITEMS[item]} ${item.split("_")[0]}`;
  return (
    <li>
      <ItemPreview of={item} />
      {name}
      {owns(item) ? (
        <b class="good">Yours</b>
      ) : (
        <ActionButton
          class="button small"
          disabled={(balance.value?.gems ?? 0) < gems}
          action={() => transact(() => api.post("/wallet/unlocks", { body: { item } }))}
        >
          <span class="visually-hidden">Unlock {name} for</span>
          <Gems amount={gems} />
        </ActionButton>
      )}
    </li>
  );
}
