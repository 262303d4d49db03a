import { useMemo, useState } from "preact/hooks";
import { api } from "@/shared/api/client";
import { MODERATORS_LONGEST_BAN_DAYS } from "@/shared/api/constants.generated";
import type { Account } from "@/shared/api/schema.generated";
import { type Option, Select } from "@/shared/forms/fields";
import { Action, actionsTaken, isOperator } from "./actions";

const BANS: Option<number | null>[] = [
  [1, "An hour"],
  [24, "A day"],
  [7 * 24, "A week"],
  [MODERATORS_LONGEST_BAN_DAYS * 24, `${MODERATORS_LONGEST_BAN_DAYS} days`],
];
const OPERATORS_BANS: typeof BANS = [...BANS, [365 * 24, "A year"], [null, "Until it is lifted"]];

export function PlayerActions({ account: { id, name, banned } }: { account: Account }) {
  const params = { path: { player_id: id } };
  const [hours, setHours] = useState<number | null>(24);
  // The same until an action succeeds, so that trying again after a lost reply pays once.
  const giftKey = useMemo(() => `${Date.now()}${Math.random()}`, [actionsTaken.value]);
  return (
    <div class="console-actions">
      <Action
        label="Rename"
        title={`Rename ${name}`}
        text="The name is replaced in their past games too."
        send={(body, field) =>
          api.post("/staff/players/{player_id}/rename", {
            params,
            body: { ...body, name: field("name") },
          })
        }
      >
        <label class="field">
          New name, or nothing for a random one
          <input type="text" name="name" maxLength={200} autocomplete="off" />
        </label>
      </Action>
      <Action
        label={banned ? "Change the ban" : "Ban"}
        title={`Ban ${name}`}
        text="They are shut out from now on, and their name is hidden meanwhile. A game that they are in is played for them."
        isGrave
        send={(body) =>
          api.post("/staff/players/{player_id}/ban", { params, body: { ...body, hours } })
        }
      >
        <Select
          label="For how long?"
          value={hours}
          options={isOperator() ? OPERATORS_BANS : BANS}
          onChange={setHours}
        />
      </Action>
      {banned && (
        <Action
          label="Lift the ban"
          title={`Let ${name} back in`}
          text="They can play again at once."
          send={(body) => api.post("/staff/players/{player_id}/unban", { params, body })}
        />
      )}
      {isOperator() && (
        <Action
          label="Give chips"
          title={`Give chips to ${name}`}
          text="The house pays, and a gift can't be taken back."
          reasonLabel="Reason, which the player sees on their statement"
          send={(body, field) =>
            api.post("/staff/players/{player_id}/grant", {
              params,
              body: { ...body, chips: Number(field("chips")), key: `${giftKey}:${field("chips")}` },
            })
          }
        >
          <label class="field">
            Chips
            <input type="number" name="chips" required min={1} step={1} />
          </label>
        </Action>
      )}
    </div>
  );
}
