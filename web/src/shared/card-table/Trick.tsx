import type { View } from "@/shared/api/schema.generated";
import { CardFace } from "@/shared/cards/CardFace";
import { printedRank } from "@/shared/cards/cards";
import { placeOf } from "@/shared/game/sides";
import type { Moment } from "@/shared/live-game/animationSteps";
import { playedCardOrigin } from "./handLayout";
import "./trick.css";

export function Trick({ view, moment }: { view: View; moment: Moment | null }) {
  const finished = moment === "trick" || moment === "gather" ? view.tricks.at(-1) : undefined;
  const plays = finished?.plays ?? view.trick;
  return (
    <section
      class="trick"
      aria-label="The trick"
      data-place={finished && placeOf(view, finished.winner)}
      data-moment={moment}
    >
      {plays.map(({ seat, card }) => (
        <div
          key={card}
          class="played-card"
          data-place={placeOf(view, seat)}
          data-wins={finished && finished.winner === seat}
          style={{
            "--tilt": `${((printedRank(card) * 5) % 11) - 5}deg`,
            ...(seat === view.seat && playedCardOrigin.get(card)),
          }}
        >
          <CardFace card={card} rules={view.rules} />
        </div>
      ))}
    </section>
  );
}
