import { InviteFriendsButton, invitedPartner } from "@/features/invitations";
import type { Ticket } from "@/shared/api/schema.generated";
import { CardBack } from "@/shared/cards/CardBack";
import { EntryAndPayout } from "@/shared/chips/EntryAndPayout";
import { ActionButton } from "@/shared/forms/ActionButton";
import { Avatar } from "@/shared/graphics/Avatar";
import { Icon } from "@/shared/graphics/Icon";
import { ticket } from "@/shared/seating/place";
import { preferences } from "@/shared/session/preferences";
import { me } from "@/shared/session/session";
import { socket } from "@/shared/socket/socket";
import { gameName } from "@/shared/text/gameLabels";
import { EmptyState, Loading } from "@/shared/ui/loadingAndEmptyStates";
import { ShareLink } from "@/shared/ui/ShareLink";
import { cancelTicket } from "./tickets";
import "./queue-page.css";

export function QueuePage() {
  if (ticket.value) return <Waiting ticket={ticket.value} />;
  if (socket.state.value !== "up") return <Loading label="Finding your place" />;
  return (
    <EmptyState
      title="You're not in a queue"
      text="Choose a quick seat, and we'll find you a table."
    >
      <a class="button gold" href="/">
        Go to the lobby
      </a>
    </EmptyState>
  );
}

function Waiting({ ticket }: { ticket: Ticket }) {
  const { setup, party, seats_taken, bots_in_ms } = ticket;
  const needsFriend = party?.players.length === 1;
  const invited = invitedPartner.value?.party === party?.code && invitedPartner.value?.player;
  return (
    <div class="queue">
      <QueueSeats ticket={ticket} />
      <div class="stack">
        <div>
          <h1>
            {!needsFriend ? (
              "Finding players"
            ) : invited ? (
              <>
                Waiting for <bdi>{invited.name}</bdi>
              </>
            ) : (
              "Invite your partner"
            )}
          </h1>
          <p class="muted">
            <span role="status">
              {gameName(setup.rules)} · {seats_taken} of {setup.rules.players} seated.
            </span>{" "}
            {bots_in_ms !== null &&
              (bots_in_ms > 0
                ? `Bots fill in after ${Math.ceil(bots_in_ms / 1000)} s.`
                : "Dealing…")}
          </p>
        </div>
        {needsFriend && <ShareLink path={party.invite_path} />}
        {needsFriend && <InviteFriendsButton present={party.players} />}
        <ActionButton action={cancelTicket}>Cancel</ActionButton>
        <EntryAndPayout terms={setup.terms} />
        <small>Your entry is taken only when the game starts.</small>
      </div>
    </div>
  );
}

function QueueSeats({ ticket: { setup, party, seats_taken } }: { ticket: Ticket }) {
  const self = me.value?.player;
  const known = [self, party?.players.find(({ id }) => id !== self?.id)];
  const places = ["south", "north", "west", "east"].slice(0, setup.rules.players);
  return (
    <div class="queue-seats felt-texture" data-felt={preferences.value.felt} aria-hidden="true">
      <div class="loading">
        <div class="empty-state-cards">
          <CardBack />
          <CardBack />
          <CardBack />
        </div>
      </div>
      {places.map((place, order) => {
        const player = known[order];
        return (
          <div key={place} class="queue-seat" data-place={place} data-taken={order < seats_taken}>
            {player ? <Avatar player={player} /> : order < seats_taken && <Icon name="check" />}
          </div>
        );
      })}
    </div>
  );
}
