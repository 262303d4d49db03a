import type { View } from "../api/generated";
import { CardFace } from "../cards/CardFace";
import { rankOf } from "../cards/cards";
import type { Moment } from "../game/scenes";
import { placeOf } from "../game/sides";
import { leftHandAt } from "./fan";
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
          class="played"
          data-place={placeOf(view, seat)}
          data-wins={finished && finished.winner === seat}
          style={{
            "--tilt": `${((rankOf(card) * 5) % 11) - 5}deg`,
            ...(seat === view.seat && leftHandAt.get(card)),
          }}
        >
          <CardFace card={card} />
        </div>
      ))}
    </section>
  );
}
