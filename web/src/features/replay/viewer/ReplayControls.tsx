import { Select } from "@/shared/forms/fields";
import { Icon } from "@/shared/graphics/Icon";
import { type MoveUnit, movePosition, type ReplayPosition } from "../replayPosition";
import type { ReplayStep } from "../replaySteps";

interface Props {
  hands: ReplayStep[][];
  position: ReplayPosition;
  onSeek(position: ReplayPosition): void;
  onMove(unit: MoveUnit, direction: 1 | -1): void;
}

export function ReplayControls({ hands, position, onSeek, onMove }: Props) {
  // Not `disabled`, which would drop the keyboard's focus at either end.
  const moveButton = (unit: MoveUnit, direction: 1 | -1) => ({
    "aria-disabled": movePosition(hands, position, "card", direction) === position,
    "data-repeatable": true,
    onClick: () => onMove(unit, direction),
  });
  return (
    <>
      <div class="replay-seek">
        <Select
          hideLabel
          label="Hand"
          value={position.hand}
          options={hands.map((_, hand) => [hand, `Hand ${hand + 1}`])}
          onChange={(hand) => onSeek({ hand, step: 0 })}
        />
        <input
          type="range"
          aria-label="Moment of the hand"
          min={0}
          max={(hands[position.hand]?.length ?? 1) - 1}
          value={position.step}
          onInput={(event) => onSeek({ ...position, step: event.currentTarget.valueAsNumber })}
        />
      </div>
      <div class="replay-buttons">
        <button
          type="button"
          class="button"
          aria-label="Previous trick"
          {...moveButton("trick", -1)}
        >
          <Icon name="back" /> Trick
        </button>
        <button type="button" class="button" aria-label="Previous card" {...moveButton("card", -1)}>
          <Icon name="back" /> Card
        </button>
        <button type="button" class="button" aria-label="Next card" {...moveButton("card", 1)}>
          Card <Icon name="forward" />
        </button>
        <button
          type="button"
          class="button gold"
          aria-label="Next trick"
          {...moveButton("trick", 1)}
        >
          Trick <Icon name="forward" />
        </button>
      </div>
      <small class="replay-keys">← → a trick · ↑ ↓ a card · PgUp PgDn a hand</small>
    </>
  );
}
