import { useFriends } from "@/features/invitations";
import { api, isPermanent } from "@/shared/api/client";
import type { Friends, Player } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { me } from "@/shared/session/session";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { RelationButtons } from "./RelationButtons";
import { type Relation, relationTo } from "./relations";

const TEXTS: Record<Relation, string> = {
  none: "Friends see when each other is online, and can invite each other to play.",
  sent: "Your request is sent. You will be friends once they accept it.",
  received: "They have asked to be your friend.",
  friend: "You are friends.",
  blocked: "You have blocked this player.",
};

/** Where a player's own link leads. */
export function FriendLinkPage({ id }: { id: string }) {
  const friends = useFriends();
  const profile = useLoaded(
    () => api.get("/players/{player_id}", { params: { path: { player_id: id } } }),
    [id],
  );
  if (id === me.value?.player.id) {
    return (
      <Notice title="This is your own link" text="Send it to someone you like to play with." />
    );
  }
  if (isPermanent(profile.error)) {
    return <Notice title="No such player" text="They have left, or the link is not quite right." />;
  }
  return (
    <Loaded from={profile}>
      {({ player }) => (
        <Loaded from={friends}>{(lists) => <Offer player={player} lists={lists} />}</Loaded>
      )}
    </Loaded>
  );
}

function Offer({ player, lists }: { player: Player; lists: Friends }) {
  const relation = relationTo(player, lists);
  return (
    <EmptyState title={player.name} text={TEXTS[relation]}>
      {relation !== "friend" && <RelationButtons player={player} lists={lists} />}
      <a href="/friends">See your friends</a>
    </EmptyState>
  );
}

function Notice(texts: { title: string; text: string }) {
  return (
    <EmptyState {...texts}>
      <a class="button gold" href="/friends">
        See your friends
      </a>
    </EmptyState>
  );
}
