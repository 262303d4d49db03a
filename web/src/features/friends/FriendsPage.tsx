import { OwnClubsPanel } from "@/features/clubs";
import { useFriends } from "@/features/invitations";
import { NotificationsSwitch } from "@/features/preferences";
import { api } from "@/shared/api/client";
import type { Friends, Player } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { Switch } from "@/shared/forms/fields";
import { PlayerRow } from "@/shared/players/PlayerRow";
import { changePreferences, preferences } from "@/shared/session/preferences";
import { formatDate } from "@/shared/text/format";
import { friendStatusText } from "@/shared/text/friendStatus";
import { Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Panel } from "@/shared/ui/Panel";
import { ShareLink } from "@/shared/ui/ShareLink";
import { FriendActions } from "./FriendActions";
import { RelationButtons } from "./RelationButtons";
import { relationTo } from "./relations";

export function FriendsPage() {
  return (
    <>
      <h1>Friends and clubs</h1>
      <Loaded from={useFriends()}>
        {(lists) => (
          <div class="columns">
            <div class="stack">
              <People title="Requests" players={lists.received} lists={lists} />
              <FriendList lists={lists} />
              <People title="Waiting for an answer" players={lists.sent} lists={lists} />
            </div>
            <div class="stack">
              <OwnClubsPanel />
              <RecentPlayers lists={lists} />
              <OwnLink path={lists.invite_path} />
              <People title="Blocked" players={lists.blocked} lists={lists} />
            </div>
          </div>
        )}
      </Loaded>
    </>
  );
}

function FriendList({ lists: { friends } }: { lists: Friends }) {
  return (
    <Panel title="Your friends">
      {friends.length === 0 ? (
        <p class="muted">None yet. Send your link, or tap a player at the table or in a list.</p>
      ) : (
        <ul class="player-rows">
          {friends.map((friend) => (
            <PlayerRow
              key={friend.player.id}
              player={friend.player}
              note={friendStatusText(friend)}
            >
              <FriendActions friend={friend} />
            </PlayerRow>
          ))}
        </ul>
      )}
    </Panel>
  );
}

function RecentPlayers({ lists }: { lists: Friends }) {
  const recent = useLoaded(() => api.get("/me/recent-players"), []).value?.players ?? [];
  const strangers = recent.filter(({ player }) => relationTo(player, lists) === "none");
  if (strangers.length === 0) return null;
  return (
    <Panel title="Recent players">
      <ul class="player-rows">
        {strangers.map(({ player, last_played_ms }) => (
          <PlayerRow key={player.id} player={player} note={formatDate(last_played_ms)}>
            <RelationButtons player={player} lists={lists} />
          </PlayerRow>
        ))}
      </ul>
    </Panel>
  );
}

function OwnLink({ path }: { path: string }) {
  return (
    <Panel title="Your link">
      <p class="muted">Whoever opens it can ask to be your friend.</p>
      <ShareLink path={path} label="Your link" title="Be my friend at Spades" />
      <Switch
        label="Appear offline"
        note="Friends don't see where you are"
        value={preferences.value.appears_offline ?? false}
        onChange={(appears_offline) => changePreferences({ appears_offline })}
      />
      <NotificationsSwitch />
    </Panel>
  );
}

function People({ title, players, lists }: { title: string; players: Player[]; lists: Friends }) {
  if (players.length === 0) return null;
  return (
    <Panel title={title}>
      <ul class="player-rows">
        {players.map((player) => (
          <PlayerRow key={player.id} player={player}>
            <RelationButtons player={player} lists={lists} />
          </PlayerRow>
        ))}
      </ul>
    </Panel>
  );
}
