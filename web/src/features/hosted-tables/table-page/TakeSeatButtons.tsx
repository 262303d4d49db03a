import type { Table } from "@/shared/api/schema.generated";
import { Chips } from "@/shared/chips/Amounts";
import { ActionButton } from "@/shared/forms/ActionButton";
import { takeSeat } from "../tableActions";

/** The quick way for a newcomer to sit. In Pairs, it says on whose side that is. */
export function TakeSeatButtons({ table: { id, seats, host, setup } }: { table: Table }) {
  const price = setup.terms.entry > 0 && <Chips amount={setup.terms.entry} short />;
  const hostSeat = seats.findIndex((seat) => seat?.player.id === host);
  if (setup.rules.game !== "pairs" || hostSeat < 0) {
    return (
      <ActionButton class="button gold" action={() => takeSeat(id)}>
        Take a seat {price}
      </ActionButton>
    );
  }
  const sides = [
    { label: "As partner", seat: (hostSeat + 2) % 4 },
    { label: "As opponent", seat: (hostSeat + (seats[(hostSeat + 1) % 4] ? 3 : 1)) % 4 },
  ];
  const partner = seats[(hostSeat + 2) % 4]?.player;
  return (
    <>
      <small>
        Take a seat with <bdi>{seats[hostSeat]?.player.name}</bdi>
        {partner && (
          <>
            , whose partner is <bdi>{partner.name}</bdi>
          </>
        )}{" "}
        {price && <>for {price}</>}
      </small>
      {sides.map(({ label, seat }) => (
        <ActionButton
          key={label}
          class="button gold"
          disabled={seats[seat] !== null}
          action={() => takeSeat(id, seat)}
        >
          {label}
        </ActionButton>
      ))}
    </>
  );
}
