import { useState } from "preact/hooks";
import type { Player, Table, TableSeat } from "../api/generated";
import { Avatar } from "../art/Avatar";
import { Icon } from "../art/Icon";
import { colourOf, placeOf } from "../game/sides";
import { PlayerName } from "../player/PlayerName";
import { preferences } from "../player/preferences";
import { ActionButton } from "../ui/ActionButton";
import { Form } from "../ui/Form";
import { Sheet } from "../ui/Sheet";
import { emptySeat, fillSeat, isSolitary, mySeatAt, sit } from "./seating";
import "./chairs.css";

interface Props {
  table: Table;
  isHost: boolean;
}

export function Chairs({ table, isHost }: Props) {
  // Seats keep their places while people move about.
  const viewpoint = { rules: table.setup.rules, seat: null };
  return (
    <div class="chairs cloth" data-felt={preferences.value.felt}>
      {table.seats.map((taken, seat) => (
        <section
          key={seat}
          class="chair"
          aria-label={`Seat ${seat + 1}`}
          data-place={placeOf(viewpoint, seat)}
          data-side={colourOf(viewpoint, seat)}
        >
          {taken ? (
            <Taken table={table} isHost={isHost} seat={seat} taken={taken} />
          ) : (
            <Empty table={table} isHost={isHost} seat={seat} />
          )}
        </section>
      ))}
      {table.setup.rules.game === "pairs" && <p>Partners sit opposite</p>}
    </div>
  );
}

function Taken({ table, isHost, seat, taken }: Props & { seat: number; taken: TableSeat }) {
  const { player, connected, agreed } = taken;
  const isMine = seat === mySeatAt(table);
  const notes = [
    isMine && "You",
    player.id === table.host && "Host",
    connected ? !agreed && "Deciding" : "Away",
  ];
  return (
    <>
      <Avatar player={player} />
      <PlayerName player={player} />
      <small>{notes.filter(Boolean).join(" · ")}</small>
      {isHost && !isMine && table.state === "open" && (
        <Removal key={player.id} player={player} remove={() => emptySeat(table.id, seat)} />
      )}
    </>
  );
}

/** A bot goes at once. A person can't come back, so the host is asked first. */
function Removal({ player, remove }: { player: Player; remove(): Promise<unknown> }) {
  const [isAsking, setIsAsking] = useState(false);
  const close = () => setIsAsking(false);
  return (
    <>
      <ActionButton
        class="icon-button"
        aria-label={`Remove ${player.name}`}
        action={player.bot ? remove : async () => setIsAsking(true)}
      >
        <Icon name="close" />
      </ActionButton>
      {isAsking && (
        <Sheet title="Remove this player?" onClose={close}>
          <Form submit="Remove for good" tone="danger" action={remove}>
            <p>
              <bdi>{player.name}</bdi> won't be able to sit at this table again.
            </p>
            <button type="button" class="button" onClick={close}>
              Let them stay
            </button>
          </Form>
        </Sheet>
      )}
    </>
  );
}

function Empty({ table, isHost, seat }: Props & { seat: number }) {
  return (
    <>
      <ActionButton
        class="chair-empty"
        disabled={isSolitary(table) && !isHost}
        action={() => sit(table.id, seat)}
      >
        Sit here
      </ActionButton>
      {isHost && (
        <ActionButton class="button small" action={() => fillSeat(table.id, seat)}>
          <Icon name="robot" /> Fill seat
        </ActionButton>
      )}
    </>
  );
}
