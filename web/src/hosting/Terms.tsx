import type { Setup } from "../api/generated";
import { Chips } from "../wallet/Amounts";
import { settingsOf } from "../words/games";
import "./terms.css";

export function Terms({ terms }: { terms: { entry: number; payout: number } }) {
  return (
    <dl class="terms">
      <div>
        <dt>Entry</dt>
        <dd>{terms.entry > 0 ? <Chips amount={terms.entry} /> : "Free"}</dd>
      </div>
      <div>
        <dt>A winner gets</dt>
        <dd>{terms.entry > 0 ? <Chips amount={terms.payout} /> : "The glory"}</dd>
      </div>
    </dl>
  );
}

export function Settings({ setup }: { setup: Setup }) {
  return (
    <ul class="settings">
      {settingsOf(setup).map((setting) => (
        <li key={setting}>{setting}</li>
      ))}
    </ul>
  );
}
