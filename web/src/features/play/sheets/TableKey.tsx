import { Icon } from "@/shared/graphics/Icon";

const BUTTONS = [
  ["hint", "A hint, at a free table"],
  ["takeBack", "Take your last move back, in practice"],
  ["undo", "See the last trick again"],
  ["talk", "Say something to the table"],
] as const;

/** What the table's signs and figures mean. */
export function TableKey() {
  return (
    <div class="stack">
      <p>
        <b>1 / 3</b> beside a name: that player has taken 1 trick, and bid 3. <b>2 of 5</b> at the
        top is the same for a team. <b>D</b> marks the dealer, who bids last.
      </p>
      <p>
        <b>Bids 11/13</b>: all the bids add up to 11, and there are 13 tricks. Under 13, someone
        will take bags. Over 13, someone will fall short.
      </p>
      <p>
        <b>Unbroken</b>: nobody may lead a spade yet. <Icon name="bag" /> counts a side's bags.
      </p>
      {BUTTONS.map(([icon, meaning]) => (
        <p key={icon}>
          <Icon name={icon} /> {meaning}
        </p>
      ))}
      <a href="/how-to-play">How to play</a>
    </div>
  );
}
