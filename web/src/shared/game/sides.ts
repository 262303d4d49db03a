import type { Bid, Player, Rules, Seat, View } from "@/shared/api/schema.generated";

export type Place = "south" | "west" | "north" | "east";

export interface Side {
  /** Its index in scores and bags. */
  index: number;
  seats: number[];
  name: string;
  /** Its colour: 0 is the viewer's. */
  colour: number;
}

type Viewpoint = Pick<View, "rules" | "seat">;

/** Clockwise from the viewer, by the number of players. */
const PLACES: Record<number, Place[]> = {
  2: ["south", "north"],
  3: ["south", "west", "east"],
  4: ["south", "west", "north", "east"],
};

export const partnerOf = (seat: number) => (seat + 2) % 4;

export const bidsItself = ({ rules, hand_number }: Pick<View, "rules" | "hand_number">) =>
  !!rules.first_hand_bids_itself && hand_number === 1;

export const isNil = (bid: Bid | null | undefined) => bid === "nil" || bid === "blind";

export const tricksBid = (bid: Bid | null | undefined) => Number(bid) || 0;

export const totalBid = (view: View) => view.bids.reduce((sum, bid) => sum + tricksBid(bid), 0);

const sideCount = (rules: Rules) => (rules.game === "pairs" ? 2 : rules.players);

export function seatAmong(players: Player[], id: string | undefined): number | null {
  const seat = players.findIndex((player) => player.id === id);
  return seat < 0 ? null : seat;
}

/** Seats for players who are known only by name. */
export const seatsOf = (players: Player[]): Seat[] =>
  players.map((player) => ({ player, away: false, forfeited: false }));

/** How many seats to the viewer's left. A spectator's viewpoint is seat 0. */
function seatsToTheLeft({ rules, seat: viewer }: Viewpoint, seat: number): number {
  return (seat - (viewer ?? 0) + rules.players) % rules.players;
}

export function placeOf(view: Viewpoint, seat: number): Place {
  return PLACES[view.rules.players]?.[seatsToTheLeft(view, seat)] ?? "south";
}

export const colourOf = (view: Viewpoint, seat: number) =>
  seatsToTheLeft(view, seat) % sideCount(view.rules);

export function nameOf(view: Viewpoint, seats: Seat[], seat: number): string {
  return seat === view.seat ? "You" : (seats[seat]?.player.name ?? "");
}

/** The viewer's side first. */
export function sidesOf(view: Viewpoint, seats: Seat[]): Side[] {
  const count = sideCount(view.rules);
  return Array.from({ length: count }, (_, colour) => {
    const index = (colour + (view.seat ?? 0)) % count;
    const members = [...seats.keys()].filter((seat) => seat % count === index);
    const names = members.map((seat) => nameOf(view, seats, seat)).join(" & ");
    const isTeam = members.length > 1 && view.seat !== null;
    return { index, seats: members, colour, name: isTeam ? (colour ? "Them" : "Us") : names };
  });
}

/** The winners in words that also suit a spectator, such as "Ann & Cy win". */
export function winnersText(view: Viewpoint, seats: Seat[], winners: number[]): string {
  if (winners.length === 0) return "Nobody wins";
  const names = winners.map((seat) => nameOf(view, seats, seat)).join(" & ");
  return `${names} ${winners.length === 1 && winners[0] !== view.seat ? "wins" : "win"}`;
}

/** A side's contract, and the tricks that count toward it: as a rule, not a nil bidder's. */
export function contractOf(view: View, side: Side): { bid: number; taken: number } {
  const bidders = side.seats.filter((seat) => view.rules.nil_helps || !isNil(view.bids[seat]));
  return {
    bid: bidders.reduce((sum, seat) => sum + tricksBid(view.bids[seat]), 0),
    taken: bidders.reduce((sum, seat) => sum + (view.tricks_won[seat] ?? 0), 0),
  };
}
