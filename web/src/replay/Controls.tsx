import { Icon } from "../art/Icon";
import { Menu } from "../ui/fields";
import { moved, type Place, type Stride } from "./places";
import type { Step } from "./steps";

interface Props {
  hands: Step[][];
  place: Place;
  onPlace(place: Place): void;
  onMove(stride: Stride, way: 1 | -1): void;
}

export function Controls({ hands, place, onPlace, onMove }: Props) {
  // Not `disabled`, which would drop the keyboard's focus at either end.
  const mover = (stride: Stride, way: 1 | -1) => ({
    "aria-disabled": moved(hands, place, "card", way) === place,
    onClick: () => onMove(stride, way),
  });
  return (
    <>
      <div class="replay-seek">
        <Menu
          bare
          label="Hand"
          value={place.hand}
          options={hands.map((_, hand) => [hand, `Hand ${hand + 1}`])}
          onChange={(hand) => onPlace({ hand, step: 0 })}
        />
        <input
          type="range"
          aria-label="Moment of the hand"
          min={0}
          max={(hands[place.hand]?.length ?? 1) - 1}
          value={place.step}
          onInput={(event) => onPlace({ ...place, step: event.currentTarget.valueAsNumber })}
        />
      </div>
      <div class="replay-buttons">
        <button type="button" class="button" aria-label="Previous trick" {...mover("trick", -1)}>
          <Icon name="back" /> Trick
        </button>
        <button type="button" class="button" aria-label="Previous card" {...mover("card", -1)}>
          <Icon name="back" /> Card
        </button>
        <button type="button" class="button" aria-label="Next card" {...mover("card", 1)}>
          Card <Icon name="forward" />
        </button>
        <button type="button" class="button gold" aria-label="Next trick" {...mover("trick", 1)}>
          Trick <Icon name="forward" />
        </button>
      </div>
      <small class="replay-keys">← → a trick · ↑ ↓ a card · PgUp PgDn a hand</small>
    </>
  );
}
