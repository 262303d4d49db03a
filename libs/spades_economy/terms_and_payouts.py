"""What a game costs and pays, and who gets the prize."""

from dataclasses import dataclass

from spades_rules import Rules


@dataclass(frozen=True, slots=True)
class Terms:
    """`payout` is what each winner gets when one side wins; `gems` too are for each winner."""

    entry: int
    share_percent: int
    prize: int
    payout: int
    gems: int

    @classmethod
    def of(cls, rules: Rules, entry: int, share_percent: int, gems: int) -> "Terms":
        prize = entry * rules.players * (100 - share_percent) // 100
        payout = prize // len(rules.sides[0])
        return cls(entry, share_percent, prize, payout, gems if entry else 0)


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. `sides` holds each side's seats, and `scores` its score."""

    sides: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    humans: tuple[int, ...]
    forfeited: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Award:
    """The winning seats, and chips by seat. A bot's chips go to the house."""

    winners: tuple[int, ...]
    payouts: tuple[int, ...]


def award(terms: Terms, outcome: Outcome) -> Award:
    sharers = _seats_sharing_the_prize(outcome)
    winners = tuple(sorted(sharers.difference(outcome.forfeited)))
    seats = range(sum(map(len, outcome.sides)))
    payouts = (terms.prize // len(sharers) if seat in winners else 0 for seat in seats)
    return Award(winners, tuple(payouts))


def _seats_sharing_the_prize(outcome: Outcome) -> set[int]:
    gone = set(outcome.forfeited)
    if gone.issuperset(outcome.humans):
        return set()
    sides = zip(outcome.sides, outcome.scores, strict=True)
    still_in = [(seats, score) for seats, score in sides if not gone.issuperset(seats)]
    best = max(score for _, score in still_in)
    return {seat for seats, score in still_in if score == best for seat in seats}
