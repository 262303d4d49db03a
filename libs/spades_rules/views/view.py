"""What one seat, or a spectator, may see. It is built field by field, never filtered."""

from dataclasses import dataclass

from spades_rules.actions import Bid, DraftChoice
from spades_rules.cards import Card
from spades_rules.game import Game
from spades_rules.hand import Hand, Phase, Pick
from spades_rules.rules import Rules
from spades_rules.scoring import HandResult, Standing
from spades_rules.trick import Play, Trick


@dataclass(frozen=True, slots=True)
class SeenPick:
    """One turn of the draft. Its cards are null for those who may not see them."""

    seat: int
    choice: DraftChoice
    kept: Card | None
    discarded: Card | None


@dataclass(frozen=True, slots=True)
class SeenPass:
    """A card that `seat` has passed. It is null for all but that seat and, later, its partner."""

    seat: int
    card: Card | None


@dataclass(frozen=True, slots=True)
class View:
    """The game from one seat; from a spectator's place if `seat` is null."""

    rules: Rules
    seat: int | None
    hand_number: int
    dealer: int
    phase: Phase
    to_act: int | None
    legal: tuple[str, ...]
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    looked: tuple[int, ...]
    drawn: Card | None
    picks: tuple[SeenPick, ...]
    bids: tuple[Bid | None, ...]
    tricks: tuple[Trick, ...]
    trick: tuple[Play, ...]
    tricks_won: tuple[int, ...]
    spades_broken: bool
    standing: Standing
    results: tuple[HandResult, ...]
    winners: tuple[int, ...] | None
    passes: tuple[SeenPass, ...] = ()


def view_of(game: Game, seat: int | None) -> View:
    hand = game.hand
    return View(
        rules=game.rules,
        seat=seat,
        hand_number=len(game.hands),
        dealer=hand.dealer,
        phase=hand.phase,
        to_act=hand.to_act,
        legal=legal_for(hand, seat),
        hand=held_by(hand, seat),
        hand_sizes=tuple(map(len, hand.held)),
        looked=hand.looked,
        drawn=drawn_by(hand, seat),
        picks=tuple(pick_seen_by(hand, pick, seat) for pick in hand.picks),
        bids=hand.bids,
        tricks=hand.tricks,
        trick=hand.trick,
        tricks_won=hand.tricks_won,
        spades_broken=hand.spades_broken,
        standing=game.standing,
        results=game.results,
        winners=game.winners,
        passes=tuple(pass_seen_by(hand, passed, seat) for passed in hand.passes),
    )


# Views and events reach a secret through these five functions and in no other way.


def held_by(hand: Hand, seat: int | None) -> tuple[Card, ...]:
    return () if seat is None else tuple(hand.held[seat])


def legal_for(hand: Hand, seat: int | None) -> tuple[str, ...]:
    return hand.legal if seat == hand.to_act else ()


def drawn_by(hand: Hand, seat: int | None) -> Card | None:
    return hand.drawn if seat == hand.to_act else None


def pick_seen_by(hand: Hand, pick: Pick, seat: int | None) -> SeenPick:
    if seat == pick.seat or hand.rules.open_draft:
        return SeenPick(pick.seat, pick.choice, pick.kept, pick.discarded)
    return SeenPick(pick.seat, pick.choice, kept=None, discarded=None)


def pass_seen_by(hand: Hand, passed: Play, seat: int | None) -> SeenPass:
    has_arrived = seat == hand.rules.partner_of(passed.seat) and hand.has_delivered(passed.seat)
    return SeenPass(passed.seat, passed.card if seat == passed.seat or has_arrived else None)
