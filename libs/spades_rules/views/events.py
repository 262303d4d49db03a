"""What happened, as one seat may see it. `follow` turns a view and its events into the next view.

Events are msgspec structs because those, unlike dataclasses, can be read back from a union.
"""

from collections.abc import Iterator

from msgspec import Struct

from spades_rules.actions import Bid, BlindChoice, DraftChoice
from spades_rules.cards import Card
from spades_rules.game import Game
from spades_rules.hand import Hand, Phase
from spades_rules.scoring import HandResult
from spades_rules.views.view import SeenPick, drawn_by, held_by, pass_seen_by, pick_seen_by


class HandBegan(Struct, frozen=True, tag="hand_began"):
    number: int
    dealer: int


class BlindAnswered(Struct, frozen=True, tag="blind_answered"):
    seat: int
    choice: BlindChoice


class CardsDealt(Struct, frozen=True, tag="cards_dealt"):
    """Every seat has its cards; these are the reader's."""

    cards: tuple[Card, ...]


class CardPicked(Struct, frozen=True, tag="card_picked"):
    pick: SeenPick


class BidPlaced(Struct, frozen=True, tag="bid_placed"):
    seat: int
    bid: Bid


class CardPassed(Struct, frozen=True, tag="card_passed"):
    """The seat has named a card for its partner. `card` is for that seat alone."""

    seat: int
    card: Card | None


class CardsReceived(Struct, frozen=True, tag="cards_received"):
    """The seat now holds all that its partner passed. `cards` is empty for every other reader."""

    seat: int
    cards: tuple[Card, ...]


class CardPlayed(Struct, frozen=True, tag="card_played"):
    seat: int
    card: Card


class SpadesBroken(Struct, frozen=True, tag="spades_broken"):
    pass


class TrickWon(Struct, frozen=True, tag="trick_won"):
    seat: int


class HandScored(Struct, frozen=True, tag="hand_scored"):
    """`winners` lists the seats that won on score, if this hand ended the game."""

    result: HandResult
    winners: tuple[int, ...] | None


class TurnBegan(Struct, frozen=True, tag="turn_began"):
    """`drawn` is the card on offer, for the drafter alone."""

    seat: int
    phase: Phase
    drawn: Card | None


Event = (
    HandBegan
    | BlindAnswered
    | CardsDealt
    | CardPicked
    | BidPlaced
    | CardPassed
    | CardsReceived
    | CardPlayed
    | SpadesBroken
    | TrickWon
    | HandScored
    | TurnBegan
)


def events_between(before: Game, after: Game, seat: int | None) -> tuple[Event, ...]:
    """What `seat` sees of one action and of the deal that may follow it."""
    was, hand, hands_before = before.hand, after.hand, len(before.hands)
    events = list(_of_action(was, after.hands[hands_before - 1], seat))
    if len(after.results) > len(before.results):
        events.append(HandScored(after.results[-1], after.winners))
    if is_new_hand := len(after.hands) > hands_before:
        events.append(HandBegan(len(after.hands), hand.dealer))
    if (is_new_hand or not any(was.held)) and hand.phase in (Phase.BID, Phase.PASS, Phase.PLAY):
        events.append(CardsDealt(held_by(hand, seat)))
    if hand.to_act is not None:
        events.append(TurnBegan(hand.to_act, hand.phase, drawn_by(hand, seat)))
    return tuple(events)


def _of_action(before: Hand, after: Hand, seat: int | None) -> Iterator[Event]:
    actor = before.to_act
    assert actor is not None
    match after.actions[-1]:
        case Card() if before.phase is Phase.PASS:
            yield from _of_pass(after, actor, seat)
        case Card() as card:
            yield CardPlayed(actor, card)
            if after.spades_broken and not before.spades_broken:
                yield SpadesBroken()
            if not after.trick:
                yield TrickWon(after.tricks[-1].winner)
        case Bid() as bid:
            yield BidPlaced(actor, bid)
        case DraftChoice():
            yield CardPicked(pick_seen_by(after, after.picks[-1], seat))
        case BlindChoice() as choice:
            yield BlindAnswered(actor, choice)


def _of_pass(hand: Hand, actor: int, seat: int | None) -> Iterator[Event]:
    cards = [pass_seen_by(hand, each, seat).card for each in hand.passes if each.seat == actor]
    yield CardPassed(actor, cards[-1] if seat == actor else None)
    if hand.has_delivered(actor) and (partner := hand.rules.partner_of(actor)) is not None:
        yield CardsReceived(partner, tuple(filter(None, cards)) if seat == partner else ())
