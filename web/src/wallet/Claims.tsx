import { api } from "../api/api";
import { Icon } from "../art/Icon";
import { ActionButton } from "../ui/ActionButton";
import { useNow } from "../ui/useNow";
import { upcoming, wait } from "../words/numbers";
import { Chips, Gems } from "./Amounts";
import { rewards, transact } from "./wallet";
import "./claims.css";

/** The daily bonus, and the top-up for a player who is short. */
export function Claims({ onlyReady = false }: { onlyReady?: boolean }) {
  const now = useNow(15_000);
  if (!rewards.value) return null;
  const { at, bonus_in_ms, bonus_day, bonus_chips, bonus_gems, top_up_in_ms, top_up_chips } =
    rewards.value;
  const claims = [
    {
      name: `Daily bonus, day ${bonus_day}`,
      verb: "Claim",
      chips: bonus_chips,
      gems: bonus_gems,
      leftMs: at + bonus_in_ms - now,
      when: upcoming,
      note: "Come back within 48 hours to keep your streak.",
      claim: api.claimBonus,
    },
    {
      name: "Top-up",
      verb: "Top up",
      chips: top_up_chips,
      gems: 0,
      leftMs: at + top_up_in_ms - now,
      when: (leftMs: number) => `In ${wait(leftMs)}`,
      claim: api.topUp,
    },
  ].filter(({ chips, gems, leftMs }) => chips + gems > 0 && (leftMs <= 0 || !onlyReady));

  return (
    <>
      {claims.map(({ name, verb, chips, gems, leftMs, when, note, claim }) => (
        <div key={verb} class="claim" data-ready={leftMs <= 0}>
          <Icon name="gift" />
          <p>
            <small>{name}</small>
            <Chips amount={chips} /> {gems > 0 && <Gems amount={gems} />}
          </p>
          {leftMs > 0 ? (
            <small>{when(leftMs)}</small>
          ) : (
            <ActionButton class="button gold small" action={() => transact(claim)}>
              {verb}
            </ActionButton>
          )}
          {note && !onlyReady && <small class="claim-note">{note}</small>}
        </div>
      ))}
    </>
  );
}
