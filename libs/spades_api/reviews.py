"""The coach's review of a player's decisions."""

from dataclasses import dataclass

from spades_rules import View


@dataclass(frozen=True, slots=True)
class Remark:
    """With what it could see in `view`, the seat `chose` one action where another was `better`.

    `margin` is the chance of winning the game that this cost, from 0 to 1, and `margin_error` is
    that figure's standard error. `as_good` lists the actions that are hardly worse than `better`.
    `reason` is null where none is certain.
    """

    view: View
    chose: str
    better: str
    margin: float
    margin_error: float
    as_good: tuple[str, ...] = ()
    reason: str | None = None


@dataclass(frozen=True, slots=True)
class Review:
    """The costliest of a seat's own `decisions`, worst first. Ask again until it is `done`."""

    seat: int
    done: bool
    hands: int
    hands_reviewed: int
    decisions: int
    remarks: tuple[Remark, ...]
