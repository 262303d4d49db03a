import { api } from "../api/api";
import type { Player, Saying } from "../api/generated";
import { Avatar } from "../art/Avatar";
import { Face } from "../art/Face";
import { Icon } from "../art/Icon";
import type { Game } from "../game/following";
import { link } from "../link/connection";
import { PlayerName } from "../player/PlayerName";
import { me } from "../player/session";
import { ActionButton } from "../ui/ActionButton";
import { isItem } from "../wallet/items";
import { owns } from "../wallet/wallet";
import { isFace, SAYINGS } from "./sayings";

const ALL = Object.keys(SAYINGS) as Saying[];

export function Talk({ game, onSaid }: { game: Game; onSaid(): void }) {
  const isLocked = (saying: Saying) => isItem(saying) && !owns(saying);

  function say(saying: Saying) {
    link.send({ type: "talk", game: game.id, say: saying });
    onSaid();
  }

  return (
    <>
      <div class="phrases">
        {ALL.filter((saying) => !isFace(saying)).map((phrase) => (
          <button key={phrase} type="button" class="button small" onClick={() => say(phrase)}>
            {SAYINGS[phrase]}
          </button>
        ))}
      </div>
      <div class="faces">
        {ALL.filter(isFace).map((face) => (
          <button
            key={face}
            type="button"
            aria-label={SAYINGS[face]}
            disabled={isLocked(face)}
            onClick={() => say(face)}
          >
            <Face name={face} />
            {isLocked(face) && <Icon name="lock" />}
          </button>
        ))}
      </div>
      {ALL.some(isLocked) && <small>Gems unlock more faces, in your wallet.</small>}
      <Mutes game={game} />
    </>
  );
}

/** Bots never talk. */
export function Mutes({ game: { seats, view } }: { game: Game }) {
  return seats
    .filter(({ player }, seat) => seat !== view.seat && !player.bot)
    .map(({ player }) => <Mute key={player.id} player={player} />);
}

function Mute({ player }: { player: Player }) {
  const isMuted = me.value?.muted.includes(player.id);
  const verb = isMuted ? "Unmute" : "Mute";
  async function toggle() {
    me.value = await (isMuted ? api.unmute : api.mute)(player.id);
  }
  return (
    <div class="mute">
      <Avatar player={player} />
      <PlayerName player={player} />
      <ActionButton class="button small" aria-label={`${verb} ${player.name}`} action={toggle}>
        {verb}
      </ActionButton>
    </div>
  );
}
