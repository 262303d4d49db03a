import { api } from "@/shared/api/client";
import { STREAK_ENDS_AFTER_HOURS } from "@/shared/api/constants.generated";
import { Chips, Gems } from "@/shared/chips/Amounts";
import { ActionButton } from "@/shared/forms/ActionButton";
import { Icon } from "@/shared/graphics/Icon";
import { formatDuration, formatUpcoming } from "@/shared/text/format";
import { useNow } from "@/shared/ui/useNow";
import { rewards, transact } from "./store";
import "./reward-claims.css";

/** The daily bonus, and the top-up for a player who is short. */
export function RewardClaims({ onlyReady = false }: { onlyReady?: boolean }) {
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
      when: formatUpcoming,
      note: `Come back within ${STREAK_ENDS_AFTER_HOURS} hours to keep your streak.`,
      claim: () => api.post("/wallet/bonus"),
    },
    {
      name: "Top-up",
      verb: "Top up",
      chips: top_up_chips,
      gems: 0,
      leftMs: at + top_up_in_ms - now,
      when: (leftMs: number) => `In ${formatDuration(leftMs)}`,
      claim: () => api.post("/wallet/top-up"),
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
            <ActionButton
              class={onlyReady ? "button small" : "button gold small"}
              action={() => transact(claim)}
            >
              {verb}
            </ActionButton>
          )}
          {note && !onlyReady && <small class="claim-note">{note}</small>}
        </div>
      ))}
    </>
  );
}
