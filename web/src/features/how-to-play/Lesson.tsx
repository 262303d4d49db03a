import type { ComponentChildren } from "preact";
import type { Card } from "@/shared/api/schema.generated";
import { CardFace } from "@/shared/cards/CardFace";

interface Props {
  title: string;
  cards: Card[];
  /** The card to pick out of the picture. */
  best?: Card;
  children: ComponentChildren;
}

/** A few sentences under a picture made of cards. */
export function Lesson({ title, cards, best, children }: Props) {
  return (
    <section class="panel lesson">
      <div class="lesson-cards felt-texture" data-felt="felt_classic">
        {cards.map((card) => (
          <div key={card} data-best={card === best}>
            <CardFace card={card} />
          </div>
        ))}
      </div>
      <h2>{title}</h2>
      <p>{children}</p>
    </section>
  );
}
