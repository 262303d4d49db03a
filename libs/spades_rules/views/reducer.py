"""Keeps a view up to date from events alone, as a client does."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from spades_rules.actions import Bid, BlindChoice
from spades_rules.cards import Card, Cards
from spades_rules.hand import Phase, with_seat
from spades_rules.trick import Play, Trick
from spades_rules.views import events as ev
from spades_rules.views.view import SeenPass, SeenPick, View


def follow(view: View, events: Iterable[ev.Event], legal: Sequence[str]) -> View:
    for event in events:
        view = _after(view, event)
    return replace(view, legal=tuple(legal))


def _after(view: View, event: ev.Event) -> View:  # noqa: C901 (one case for each event)
    match event:
        case ev.HandBegan(number, dealer):
            return _cleared(replace(view, hand_number=number, dealer=dealer))
        case ev.BlindAnswered(seat, choice):
            if choice is BlindChoice.BLIND:
                return replace(view, bids=with_seat(view.bids, seat, Bid.BLIND))
            return replace(view, looked=(*view.looked, seat))
        case ev.CardsDealt(cards):
            return replace(view, hand=cards, hand_sizes=(view.rules.tricks,) * view.rules.players)
        case ev.CardPicked(pick):
            return _picked(view, pick)
        case ev.BidPlaced(seat, bid):
            return replace(view, bids=with_seat(view.bids, seat, bid))
        case ev.CardPassed(seat, passed):
            return replace(
                view,
                hand=tuple(held for held in view.hand if held is not passed),
                hand_sizes=_plus(view.hand_sizes, seat, -1),
                passes=(*view.passes, SeenPass(seat, passed)),
            )
        case ev.CardsReceived(seat, cards):
            return _received(view, seat, cards)
        case ev.CardPlayed(seat, card):
            return replace(
                view,
                hand=tuple(held for held in view.hand if held is not card),
                hand_sizes=_plus(view.hand_sizes, seat, -1),
                trick=(*view.trick, Play(seat, card)),
            )
        case ev.SpadesBroken():
            return replace(view, spades_broken=True)
        case ev.TrickWon(seat):
            return replace(
                view,
                tricks=(*view.tricks, Trick(view.trick, seat)),
                trick=(),
                tricks_won=_plus(view.tricks_won, seat, 1),
            )
        case ev.HandScored(result, winners):
            return replace(
                view,
                phase=Phase.DONE,
                to_act=None,
                standing=result.standing,
                results=(*view.results, result),
                winners=winners,
            )
        case ev.TurnBegan(seat, phase, drawn):
            return replace(view, to_act=seat, phase=phase, drawn=drawn)


def _cleared(view: View) -> View:
    players = view.rules.players
    return replace(
        view,
        looked=(),
        picks=(),
        passes=(),
        bids=(None,) * players,
        tricks=(),
        tricks_won=(0,) * players,
        spades_broken=False,
    )


def _picked(view: View, pick: SeenPick) -> View:
    gained = (pick.kept,) if pick.kept and pick.seat == view.seat else ()
    return replace(
        view,
        hand=tuple(Cards.sorted((*view.hand, *gained))),
        hand_sizes=_plus(view.hand_sizes, pick.seat, 1),
        picks=(*view.picks, pick),
    )


def _received(view: View, seat: int, cards: Sequence[Card]) -> View:
    """The giver's passes are the latest ones."""
    giver = view.passes[-1].seat
    earlier = view.passes[: len(view.passes) - len(cards)]
    return replace(
        view,
        hand=tuple(Cards.sorted((*view.hand, *cards))),
        hand_sizes=_plus(view.hand_sizes, seat, sum(it.seat == giver for it in view.passes)),
        passes=(*earlier, *(SeenPass(giver, card) for card in cards)),
    )


def _plus(counts: tuple[int, ...], seat: int, amount: int) -> tuple[int, ...]:
    return with_seat(counts, seat, counts[seat] + amount)
