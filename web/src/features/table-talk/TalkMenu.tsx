import { isItem, owns } from "@/features/wallet";
import { api } from "@/shared/api/client";
import type { Player, Saying } from "@/shared/api/schema.generated";
import { ActionButton } from "@/shared/forms/ActionButton";
import type { Game } from "@/shared/game/reducer";
import { Avatar } from "@/shared/graphics/Avatar";
import { EmojiFace } from "@/shared/graphics/EmojiFace";
import { Icon } from "@/shared/graphics/Icon";
import { PlayerName } from "@/shared/players/PlayerName";
import { me } from "@/shared/session/session";
import { sendOrWarn } from "@/shared/socket/socket";
import { isFace, SAYINGS } from "@/shared/text/sayings";
import "./talk-menu.css";

const ALL = Object.keys(SAYINGS) as Saying[];

export function TalkMenu({ game, onSaid }: { game: Game; onSaid(): void }) {
  const isLocked = (saying: Saying) => isItem(saying) && !owns(saying);

  function say(saying: Saying) {
    sendOrWarn({ type: "talk", game: game.id, say: saying }, `“${SAYINGS[saying]}” was not sent`);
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
            <EmojiFace name={face} />
            {isLocked(face) && <Icon name="lock" />}
          </button>
        ))}
      </div>
      {ALL.some(isLocked) && <small>Gems unlock more faces, in your wallet.</small>}
      <MuteList game={game} />
    </>
  );
}

/** A mute button for each other human. Bots never talk. */
export function MuteList({ game: { seats, view } }: { game: Game }) {
  const players = seats.map(({ player }) => player);
  return seats
    .filter(({ player }, seat) => seat !== view.seat && !player.bot)
    .map(({ player }) => <MuteRow key={player.id} player={player} among={players} />);
}

function MuteRow({ player, among }: { player: Player; among: Player[] }) {
  return (
    <div class="mute">
      <Avatar player={player} />
      <PlayerName player={player} among={among} />
      <MuteButton player={player} />
    </div>
  );
}

export function MuteButton({ player }: { player: Player }) {
  const isMuted = me.value?.muted.includes(player.id);
  const verb = isMuted ? "Unmute" : "Mute";
  async function toggle() {
    const options = { params: { path: { player_id: player.id } } };
    me.value = await (isMuted
      ? api.delete("/me/mutes/{player_id}", options)
      : api.put("/me/mutes/{player_id}", options));
  }
  return (
    <ActionButton class="button small" aria-label={`${verb} ${player.name}`} action={toggle}>
      {verb}
    </ActionButton>
  );
}
