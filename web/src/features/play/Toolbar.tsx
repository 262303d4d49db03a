import { ActionButton } from "@/shared/forms/ActionButton";
import type { Game } from "@/shared/game/reducer";
import { Icon } from "@/shared/graphics/Icon";
import { sendOrWarn } from "@/shared/socket/socket";
import { IconButton } from "@/shared/ui/IconButton";
import type { SheetName } from "./sheets/GameDialogs";
import { askForHint } from "./turn/hints";

export function Toolbar({ game, open }: { game: Game; open(sheet: SheetName): void }) {
  const { view, setup } = game;
  const isSeated = view.seat !== null;
  const mayPause = isSeated && !setup.tournament && (setup.private || game.pausesLeft === null);
  return (
    <div class="toolbar">
      {/* With no clock, there is nothing to pause. */}
      {isSeated && game.takenBack !== null && !game.pause ? (
        <TakeBackButton game={game} />
      ) : (
        mayPause && <PauseButton game={game} />
      )}
      {game.hints && (
        <ActionButton
          class="icon-button"
          aria-label="Hint"
          disabled={view.legal.length === 0}
          action={() => askForHint(game)}
        >
          <Icon name="hint" />
        </ActionButton>
      )}
      <IconButton
        icon="undo"
        label="Last trick"
        disabled={view.tricks.length === 0}
        onClick={() => open("lastTrick")}
      />
      {isSeated ? (
        <IconButton icon="talk" label="Table talk" onClick={() => open("talk")} />
      ) : (
        <IconButton icon="mute" label="Mute a player" onClick={() => open("mutes")} />
      )}
    </div>
  );
}

function PauseButton({ game: { id, pause, pausesLeft } }: { game: Game }) {
  const label = pausesLeft === null ? "Pause" : `Pause (${pausesLeft} left)`;
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      disabled={!!pause || pausesLeft === 0}
      onClick={() => sendOrWarn({ type: "pause", game: id }, "the game may not be paused")}
    >
      <Icon name="pause" />
      {pausesLeft !== null && <span class="toolbar-count">{pausesLeft}</span>}
    </button>
  );
}

function TakeBackButton({ game }: { game: Game }) {
  const frame = { type: "take_back", game: game.id, taken_back: game.takenBack ?? 0 } as const;
  return (
    <IconButton
      icon="takeBack"
      label="Take my move back"
      onClick={() => sendOrWarn(frame, "nothing was taken back")}
    />
  );
}
