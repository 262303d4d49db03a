import type { Ticket } from "../api/generated";
import { Avatar } from "../art/Avatar";
import { Icon } from "../art/Icon";
import { CardBack } from "../cards/CardBack";
import { Invite } from "../hosting/Invite";
import { Terms } from "../hosting/Terms";
import { link } from "../link/connection";
import { preferences } from "../player/preferences";
import { me } from "../player/session";
import { ActionButton } from "../ui/ActionButton";
import { Blank, Loading } from "../ui/Blank";
import { gameName } from "../words/games";
import { cancelTicket, ticket } from "./tickets";
import "./queue.css";

export function QueuePage() {
  if (ticket.value) return <Waiting ticket={ticket.value} />;
  if (link.state.value !== "up") return <Loading label="Finding your place" />;
  return (
    <Blank title="You're not in a queue" text="Choose a quick seat, and we'll find you a table.">
      <a class="button gold" href="/">
        Go to the lobby
      </a>
    </Blank>
  );
}

function Waiting({ ticket }: { ticket: Ticket }) {
  const { setup, party, seats_taken, bots_in_ms } = ticket;
  const needsFriend = party?.players.length === 1;
  return (
    <div class="queue">
      <FillingTable ticket={ticket} />
      <div class="stack">
        <div>
          <h1>{needsFriend ? "Invite your partner" : "Finding players"}</h1>
          <p class="quiet">
            <span role="status">
              {gameName(setup.rules)} · {seats_taken} of {setup.rules.players} seated.
            </span>{" "}
            {bots_in_ms !== null &&
              (bots_in_ms > 0
                ? `Bots fill in after ${Math.ceil(bots_in_ms / 1000)} s.`
                : "Dealing…")}
          </p>
        </div>
        {needsFriend && <Invite path={party.invite_path} />}
        <Terms terms={setup.terms} />
        <ActionButton action={cancelTicket}>Cancel</ActionButton>
        <small>Your entry is taken only when the game starts.</small>
      </div>
    </div>
  );
}

function FillingTable({ ticket: { setup, party, seats_taken } }: { ticket: Ticket }) {
  const self = me.value?.player;
  const known = [self, party?.players.find(({ id }) => id !== self?.id)];
  const places = ["south", "north", "west", "east"].slice(0, setup.rules.players);
  return (
    <div class="filling cloth" data-felt={preferences.value.felt} aria-hidden="true">
      <div class="loading">
        <div class="blank-cards">
          <CardBack />
          <CardBack />
          <CardBack />
        </div>
      </div>
      {places.map((place, order) => {
        const player = known[order];
        return (
          <div key={place} class="filling-seat" data-place={place} data-taken={order < seats_taken}>
            {player ? <Avatar player={player} /> : order < seats_taken && <Icon name="check" />}
          </div>
        );
      })}
    </div>
  );
}
