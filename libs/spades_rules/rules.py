"""The three games, the five modes, and the rules that a table may choose."""

import dataclasses
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any, Self

from msgspec import NODEFAULT, Struct, structs, to_builtins

from spades_rules.errors import BadRules
from spades_rules.rule_declaration import (
    Choice,
    Only,
    Option,
    Range,
    Switch,
    Value,
    declarations_of,
)

TRICKS_IN_A_HAND = 13


class GameKind(StrEnum):
    PAIRS = "pairs"
    SOLO = "solo"
    CUTTHROAT = "cutthroat"


class Mode(StrEnum):
    STANDARD = "standard"
    JOKERS = "jokers"
    WHIZ = "whiz"
    MIRROR = "mirror"
    SUICIDE = "suicide"


_PAIRS = {"game": [GameKind.PAIRS]}
_PAIRS_OR_SOLO = {"game": [GameKind.PAIRS, GameKind.SOLO]}
_FREE_BIDDING = {"mode": [Mode.STANDARD, Mode.JOKERS]}
_WRONG_MODE = "{game} is played in {offered} mode, not {value}."
_NOT_IN_CUTTHROAT = Only(_PAIRS_OR_SOLO, "Cutthroat always has nil and blind nil.")


# Each field is a rule's one declaration. `Rules.of`, records, `POST /tables`, the web client's
# types, the host's form and the table's summary all follow from it, after `make generate`.
#
# Give a new rule its default as the field's own, as in `Annotated[bool, Switch(...)] = False`. It
# is then left out of the JSON while it has that value, so earlier releases can still read it.
class Rules(Struct, frozen=True, omit_defaults=True):
    """What a table plays."""

    game: Annotated[
        GameKind,
        Choice(
            "Game",
            [
                Option(GameKind.PAIRS, "Pairs", "Two against two. The classic."),
                Option(GameKind.SOLO, "Solo", "Four players, no partners."),
                Option(GameKind.CUTTHROAT, "Cutthroat", "To 500, with blind-nil comebacks."),
            ],
            default=GameKind.PAIRS,
        ),
    ]
    mode: Annotated[
        Mode,
        Choice(
            "Mode",
            [
                Option(Mode.STANDARD, "Standard", "Fifty-two cards, and bid what you like."),
                Option(Mode.JOKERS, "Jokers", "Two jokers outrank the ace of spades."),
                Option(Mode.WHIZ, "Whiz", "Bid the number of spades you hold, or nil."),
                Option(Mode.MIRROR, "Mirror", "Your bid is the number of spades you hold."),
                Option(Mode.SUICIDE, "Suicide", "One partner bids nil, the other four or more."),
            ],
            default=Mode.STANDARD,
            only=[
                Only(_PAIRS_OR_SOLO, _WRONG_MODE),
                Only(_PAIRS, _WRONG_MODE, values=[Mode.WHIZ, Mode.MIRROR, Mode.SUICIDE]),
            ],
        ),
    ]
    players: Annotated[
        int,
        Choice(
            "Players",
            [Option(4, "Four"), Option(2, "Two")],
            default=4,
            only=[Only({"game": [GameKind.CUTTHROAT]}, "{game} is for four players.")],
            error="Cutthroat is for two players or four.",
        ),
    ]
    target: Annotated[
        int,
        Range(
            "Target score",
            lowest=100,
            highest=1000,
            step=50,
            default=300,
            default_by_game={GameKind.CUTTHROAT: 500},
            summary="To {}",
            in_summary="always",
            error="The target must be from {rule.lowest} to {rule.highest}.",
        ),
    ]
    nil: Annotated[
        bool,
        Switch(
            "Nil",
            note="Bid no tricks, for 100 points",
            default=True,
            only=[_NOT_IN_CUTTHROAT, Only(_FREE_BIDDING, "{mode} always has nil.")],
            summary_off="No nil",
            in_summary="always",
        ),
    ]
    blind_nil: Annotated[
        bool,
        Switch(
            "Blind nil",
            note="Before looking, for 200",
            default=False,
            default_by_game={GameKind.CUTTHROAT: True},
            only=[
                _NOT_IN_CUTTHROAT,
                Only(_PAIRS, "{game} has no blind nil."),
                Only(_FREE_BIDDING, "{mode} has no blind nil."),
                Only({"nil": [True]}, "Blind nil needs nil to be on."),
            ],
            summary_off="No blind nil",
            in_summary="always",
        ),
    ]
    hand_limit: Annotated[
        int,
        Range(
            "Hand limit",
            lowest=1,
            highest=50,
            default=50,
            summary="Up to {}",
            unit="hand",
            in_summary="always",
            error="The hand limit must be from {rule.lowest} to {rule.highest}.",
        ),
    ]
    open_draft: Annotated[
        bool,
        Switch(
            "Open draft",
            note="Both players see every pick",
            default=False,
            only=[Only({"players": [2]}, "Only Cutthroat for two has a draft to open.")],
            summary_off="Closed draft",
            in_summary="if_offered",
        ),
    ]

    @classmethod
    def of(cls, game: str, mode: str = Mode.STANDARD, **chosen: Value) -> Self:
        """The game's usual rules, but for what is given. Raises `BadRules` with the reason."""
        chosen |= {"game": game, "mode": mode}
        values: dict[str, Any] = {}
        for rule in declarations_of(cls):
            values[rule.key] = rule.read(chosen.pop(rule.key, None), values)
        if chosen:
            raise BadRules(f"{min(chosen)[:20]!r} is no rule. Choose {', '.join(values)}.")
        return cls(**values)

    def __post_init__(self) -> None:
        _check(self)

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side."""
        if self.game is GameKind.PAIRS:
            return ((0, 2), (1, 3))
        return tuple((seat,) for seat in range(self.players))

    @property
    def has_draft(self) -> bool:
        return self.players == 2

    def side_of(self, seat: int) -> int:
        return seat % 2 if self.game is GameKind.PAIRS else seat

    def partner_of(self, seat: int) -> int | None:
        return (seat + 2) % 4 if self.game is GameKind.PAIRS else None

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def turn_order(self, dealer: int) -> tuple[int, ...]:
        return tuple((dealer + step) % self.players for step in range(1, self.players + 1))

    @classmethod
    def __get_pydantic_core_schema__(cls, _: object, handler: Any) -> Any:
        """Lets FastAPI describe and send it, since pydantic can't read a `Struct` by itself."""
        fields: list[Any] = [
            (rule.key, rule.type) if it.default is NODEFAULT else (rule.key, rule.type, it.default)
            for rule, it in zip(declarations_of(cls), structs.fields(cls), strict=True)
        ]
        twin = dataclasses.make_dataclass(cls.__name__, fields, namespace={"__doc__": cls.__doc__})
        return {
            "type": "json-or-python",
            "json_schema": handler.generate_schema(twin),
            "python_schema": {"type": "is-instance", "cls": cls},
            "serialization": {"type": "function-plain", "function": to_builtins},
        }


# Every view that is decoded builds a `Rules`, and few of them differ.
@lru_cache(maxsize=1024)
def _check(rules: Rules) -> None:
    values = structs.asdict(rules)
    for rule in declarations_of(type(rules)):
        rule.check(values)
