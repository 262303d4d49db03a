import { useState } from "preact/hooks";
import type { Opening } from "@/shared/api/schema.generated";
import { CardBack } from "@/shared/cards/CardBack";
import { hasSharedDeal } from "@/shared/game/reducer";
import { colourOf, placeOf, seatAmong } from "@/shared/game/sides";
import { Avatar } from "@/shared/graphics/Avatar";
import { Icon } from "@/shared/graphics/Icon";
import { PlayerName } from "@/shared/players/PlayerName";
import { preferences } from "@/shared/session/preferences";
import { eventName, gameName } from "@/shared/text/gameLabels";
import "./deal-countdown-screen.css";

const CARDS_SHOWN = 8;

/** The countdown before the first deal. */
export function DealCountdownScreen({ opening, me }: { opening: Opening; me?: string }) {
  const { players, setup, commitment } = opening;
  const [leftMs] = useState(opening.left_ms);
  const viewpoint = { rules: setup.rules, seat: seatAmong(players, me) };
  return (
    <main class="game-screen" data-felt={preferences.value.felt}>
      <div class="game-area opening">
        <div class="felt felt-texture" />
        <h1>{eventName(setup) ?? gameName(setup.rules)}</h1>
        {players.map((player, seat) => (
          <div
            key={player.id}
            class="opening-seat"
            data-place={placeOf(viewpoint, seat)}
            data-side={colourOf(viewpoint, seat)}
          >
            <Avatar player={player} />
            <PlayerName player={player} among={players} />
          </div>
        ))}
        <div class="opening-deck">
          {Array.from({ length: CARDS_SHOWN }, (_, index) => (
            <div key={index} style={{ "--index": index, "--half": index % 2 ? 1 : -1 }}>
              <CardBack />
            </div>
          ))}
        </div>
        <div class="opening-notes" role="status" style={{ "--left": `${leftMs}ms` }}>
          <h2>Shuffling…</h2>
          <p>
            <Icon name="lock" /> Shuffle sealed as <code>{commitment.slice(0, 8)}</code>
          </p>
          <p>
            <Icon name="dice" />
            {hasSharedDeal(setup)
              ? "Every table gets these deals"
              : viewpoint.seat === null
                ? "The players add randomness"
                : "Adding your randomness"}
          </p>
        </div>
      </div>
    </main>
  );
}
