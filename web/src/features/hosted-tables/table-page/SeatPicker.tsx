import { useState } from "preact/hooks";
import type { Player, Table, TableSeat } from "@/shared/api/schema.generated";
import { ActionButton } from "@/shared/forms/ActionButton";
import { Form } from "@/shared/forms/Form";
import { colourOf, placeOf } from "@/shared/game/sides";
import { Icon } from "@/shared/graphics/Icon";
import { AvatarButton } from "@/shared/players/AvatarButton";
import { PlayerName } from "@/shared/players/PlayerName";
import { mySeatAt } from "@/shared/seating/place";
import { preferences } from "@/shared/session/preferences";
import { Sheet } from "@/shared/ui/Sheet";
import { emptySeat, fillSeat, takeSeat } from "../tableActions";
import { isBotsOnly } from "./waitingFor";
import "./table-page.css";

interface Props {
  table: Table;
  isHost: boolean;
}

export function SeatPicker({ table, isHost }: Props) {
  // A fixed viewpoint, so that the seats don't rotate when the player moves.
  const viewpoint = { rules: table.setup.rules, seat: null };
  return (
    <div class="seat-picker felt-texture" data-felt={preferences.value.felt}>
      {table.seats.map((taken, seat) => (
        <section
          key={seat}
          class="picker-seat"
          aria-label={`Seat ${seat + 1}`}
          data-place={placeOf(viewpoint, seat)}
          data-side={colourOf(viewpoint, seat)}
        >
          {taken ? (
            <TakenSeat table={table} isHost={isHost} seat={seat} taken={taken} />
          ) : (
            <EmptySeat table={table} isHost={isHost} seat={seat} />
          )}
        </section>
      ))}
      {table.setup.rules.game === "pairs" && <p>Partners sit opposite</p>}
    </div>
  );
}

function TakenSeat({ table, isHost, seat, taken }: Props & { seat: number; taken: TableSeat }) {
  const { player, connected, agreed } = taken;
  const isMine = seat === mySeatAt(table);
  const notes = [
    isMine && "You",
    player.id === table.host && "Host",
    connected ? !agreed && "Deciding" : "Away",
  ];
  return (
    <>
      <AvatarButton player={player} />
      <PlayerName player={player} among={table.seats.flatMap((each) => each?.player ?? [])} />
      <small>{notes.filter(Boolean).join(" · ")}</small>
      {isHost && !isMine && table.state === "open" && (
        <RemoveButton key={player.id} player={player} remove={() => emptySeat(table.id, seat)} />
      )}
    </>
  );
}

/** Removes a bot at once. Removing a person is permanent, so it asks the host to confirm. */
function RemoveButton({ player, remove }: { player: Player; remove(): Promise<unknown> }) {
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

function EmptySeat({ table, isHost, seat }: Props & { seat: number }) {
  return (
    <>
      <ActionButton
        class="picker-seat-empty"
        disabled={isBotsOnly(table) && !isHost}
        action={() => takeSeat(table.id, seat)}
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
