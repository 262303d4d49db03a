import type { ComponentChildren } from "preact";
import type { Player } from "@/shared/api/schema.generated";
import { Avatar } from "@/shared/graphics/Avatar";
import { hasCard, openCard } from "./playerCard";
import "./player-row.css";

interface Props {
  player: Player;
  note?: string;
  /** What can be done about the player. */
  children?: ComponentChildren;
}

/** One item of a `player-rows` list. */
export function PlayerRow({ player, note, children }: Props) {
  return (
    <li>
      <button
        type="button"
        class="player-row-name"
        disabled={!hasCard(player)}
        onClick={() => openCard(player)}
      >
        <Avatar player={player} />
        <span>
          <bdi>{player.name}</bdi>
          {note && <small>{note}</small>}
        </span>
      </button>
      <div class="player-row-actions">{children}</div>
    </li>
  );
}
