import { Icon } from "../art/Icon";
import { link } from "../link/connection";
import { ActionButton } from "../ui/ActionButton";
import { IconButton } from "../ui/IconButton";
import type { Game } from "./following";
import type { SheetName } from "./GameSheet";
import { askForHint } from "./hints";

export function Tools({ game, open }: { game: Game; open(sheet: SheetName): void }) {
  const { view, setup } = game;
  const isSeated = view.seat !== null;
  return (
    <div class="tools">
      {isSeated && (setup.private || game.pausesLeft === null) && <PauseButton game={game} />}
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
      onClick={() => link.send({ type: "pause", game: id })}
    >
      <Icon name="pause" />
      {pausesLeft !== null && <span class="tools-count">{pausesLeft}</span>}
    </button>
  );
}
