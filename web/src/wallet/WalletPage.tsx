import { api } from "../api/api";
import type { ItemPrice } from "../api/generated";
import { ActionButton } from "../ui/ActionButton";
import { Loaded } from "../ui/Blank";
import { counted } from "../words/numbers";
import { Chips, Gems } from "./Amounts";
import { Claims } from "./Claims";
import { ITEMS } from "./items";
import { Sample } from "./Sample";
import { Statement } from "./Statement";
import { balance, owns, transact, usePrices } from "./wallet";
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
          <Claims />
          <section class="panel stack">
            <h2>Spend your gems</h2>
            <Loaded from={prices}>
              {({ items, gems_for_a_win, bonus_gems, bonus_gems_every_days }) => (
                <>
                  <small>
                    Winning a game with an entry earns {counted(gems_for_a_win, "gem")}, and{" "}
                    {bonus_gems_every_days} daily bonuses in a row earn {bonus_gems}. Choose your
                    back and felt in <a href="/account">your preferences</a>.
                  </small>
                  <ul class="shop">
                    {items.map((price) => (
                      <Ware key={price.item} {...price} />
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

function Ware({ item, gems }: ItemPrice) {
  const name = `${ITEMS[item]} ${item.split("_")[0]}`;
  return (
    <li>
      <Sample of={item} />
      {name}
      {owns(item) ? (
        <b class="good">Yours</b>
      ) : (
        <ActionButton
          class="button small"
          disabled={(balance.value?.gems ?? 0) < gems}
          action={() => transact(() => api.unlock({ item }))}
        >
          <span class="spoken">Unlock {name} for</span>
          <Gems amount={gems} />
        </ActionButton>
      )}
    </li>
  );
}
