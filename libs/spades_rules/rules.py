"""The three games, the five modes, and the rules that a table may choose."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Any, Self

from msgspec import NODEFAULT, Struct, structs, to_builtins

from spades_rules.errors import BadRules
from spades_rules.pydantic_schema import schema_of
from spades_rules.rule_declaration import (
    Choice,
    Only,
    Option,
    Range,
    Switch,
    Value,
    declarations_of,
)

TRICKS_IN_A_HAND, TRICKS_AMONG_THREE = 13, 17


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


class Trumps(StrEnum):
    USUAL = "usual"
    DEUCE = "deuce"
    TWO_DEUCES = "two_deuces"
    DEUCES = "deuces"


class BagRule(StrEnum):
    TEN = "ten"
    FIVE = "five"
    FREE = "free"
    COSTLY = "costly"


class Missed(StrEnum):
    BID = "bid"
    SHORT = "short"
    ZERO = "zero"


_PAIRS = {"game": [GameKind.PAIRS]}
_PAIRS_OR_SOLO = {"game": [GameKind.PAIRS, GameKind.SOLO]}
_FREE_BIDDING = {"mode": [Mode.STANDARD, Mode.JOKERS]}
_WRONG_MODE = "{game} is played in {offered} mode, not {value}."
_NOT_IN_CUTTHROAT = Only(_PAIRS_OR_SOLO, "Cutthroat always has nil and blind nil.")
_FOR_PAIRS_OR_SOLO = [Only(_PAIRS_OR_SOLO, "{key} is a rule for Pairs and Solo.")]
_FOR_PAIRS = [Only(_PAIRS, "{key} is a rule for Pairs.")]
_FOR_FREE_PAIRS = [
    *_FOR_PAIRS,
    Only(_FREE_BIDDING, "{key} is for Standard and Jokers, not {mode}."),
]
_WRONG_TRUMPS = "{mode} mode has {offered} for trumps, not {value}."
_WITH_NIL, _WITH_BLIND_NIL = {"nil": [True]}, {"blind_nil": [True]}
_CARDS, _BIDDING, _SCORING = "Cards", "Bidding", "Scoring"


def _passing(label: str, bidder: str, acts_if: Mapping[str, Sequence[Value]]) -> Choice:
    note = f"After the bids, a {bidder} bidder and their partner trade"
    options = [
        Option(0, "None"),
        Option(1, "One card", f"{note} one card.", f"{bidder.capitalize()} passes 1"),
        Option(2, "Two cards", f"{note} two cards.", f"{bidder.capitalize()} passes 2"),
    ]
    return Choice(label, options, only=_FOR_FREE_PAIRS, section=_BIDDING, acts_if=acts_if)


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
            [
                Option(4, "Four"),
                Option(3, "Three", "Seventeen cards each, without the 2♣."),
                Option(2, "Two", "You draft your hands from the deck."),
            ],
            default=4,
            only=[Only({"game": [GameKind.CUTTHROAT]}, "{game} is for four players.")],
            error="Cutthroat is for two, three or four players.",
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
            note="Bid to take no tricks",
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
            note="Bid nil before looking, for double",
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

    # The house rules.
    trumps: Annotated[
        Trumps,
        Choice(
            "Trumps",
            [
                Option(Trumps.USUAL, "Usual"),
                Option(
                    Trumps.DEUCE,
                    "Deuce",
                    "The 2♠ ranks under the jokers and over the A♠.",
                    "Joker-Joker-Deuce",
                ),
                Option(
                    Trumps.TWO_DEUCES,
                    "Two deuces",
                    "The 2♦ and then the 2♠ are trumps under the jokers and over the A♠. "
                    "The 2♣ and 2♥ are out.",
                    "Joker-Joker-Deuce-Deuce",
                ),
                Option(
                    Trumps.DEUCES,
                    "Deuces high",
                    "The 2♠, 2♦, 2♣ and 2♥ are the top trumps, in that order.",
                    "Deuces high",
                ),
            ],
            only=[
                *_FOR_PAIRS_OR_SOLO,
                Only({"mode": [Mode.JOKERS]}, _WRONG_TRUMPS, [Trumps.DEUCE, Trumps.TWO_DEUCES]),
                Only({"mode": [Mode.STANDARD]}, _WRONG_TRUMPS, [Trumps.DEUCES]),
            ],
            section=_CARDS,
        ),
    ] = Trumps.USUAL
    lead_spades: Annotated[
        bool,
        Switch(
            "Lead spades any time",
            note="Spades needn't be broken first",
            only=_FOR_PAIRS_OR_SOLO,
            section=_CARDS,
        ),
    ] = False
    low_club: Annotated[
        bool,
        Switch(
            "Low club leads",
            note="Whoever holds the lowest club leads it to the first trick",
            only=_FOR_PAIRS_OR_SOLO,
            section=_CARDS,
        ),
    ] = False
    board: Annotated[
        bool,
        Switch(
            "Board",
            note="Partners must bid four or more between them",
            only=_FOR_FREE_PAIRS,
            section=_BIDDING,
        ),
    ] = False
    first_hand_bids_itself: Annotated[
        bool,
        Switch(
            "First hand bids itself",
            note="The first hand has no bids or bags, and each trick scores 10",
            only=_FOR_FREE_PAIRS,
            section=_BIDDING,
        ),
    ] = False
    blind_behind: Annotated[
        bool,
        Switch(
            "Blind only when behind",
            note="Blind nil is for a team that trails by 100 or more",
            only=_FOR_PAIRS,
            section=_BIDDING,
            acts_if=_WITH_BLIND_NIL,
        ),
    ] = False
    nil_pass: Annotated[int, _passing("Passing for nil", "nil", _WITH_NIL)] = 0
    blind_pass: Annotated[int, _passing("Passing for blind nil", "blind nil", _WITH_BLIND_NIL)] = 0
    bag_rule: Annotated[
        BagRule,
        Choice(
            "Bags",
            [
                Option(BagRule.TEN, "Ten", "Every ten bags cost 100."),
                Option(BagRule.FIVE, "Five", "Every five bags cost 50.", "Five bags cost 50"),
                Option(BagRule.FREE, "Free", "Bags cost nothing.", "Free bags"),
                Option(
                    BagRule.COSTLY,
                    "Costly",
                    "Each bag costs 10 at once, and an overtrick scores no point.",
                    "Each bag costs 10",
                ),
            ],
            only=_FOR_PAIRS_OR_SOLO,
            section=_SCORING,
        ),
    ] = BagRule.TEN
    missed: Annotated[
        Missed,
        Choice(
            "A missed contract",
            [
                Option(Missed.BID, "Tricks bid", "It costs 10 for each trick bid."),
                Option(
                    Missed.SHORT,
                    "Tricks short",
                    "It costs 10 for each trick short.",
                    "A miss costs the tricks short",
                ),
                Option(Missed.ZERO, "Nothing", "It scores nothing.", "A miss costs nothing"),
            ],
            only=_FOR_PAIRS_OR_SOLO,
            section=_SCORING,
        ),
    ] = Missed.BID
    ten_for_200: Annotated[
        bool,
        Switch(
            "Ten for 200",
            note="A contract of ten or more is worth 200 if it is made",
            only=_FOR_PAIRS_OR_SOLO,
            section=_SCORING,
        ),
    ] = False
    nil_points: Annotated[
        int,
        Choice(
            "Points for nil",
            [
                Option(100, "100", "A nil wins or loses 100, and a blind nil 200."),
                Option(50, "50", "A nil wins or loses 50, and a blind nil 100.", "Nil for 50"),
            ],
            only=_FOR_PAIRS_OR_SOLO,
            section=_SCORING,
            acts_if=_WITH_NIL,
        ),
    ] = 100
    nil_helps: Annotated[
        bool,
        Switch(
            "A broken nil helps",
            note="A nil bidder's tricks count toward the partner's contract",
            only=_FOR_PAIRS,
            section=_SCORING,
            acts_if=_WITH_NIL,
        ),
    ] = False
    losing_score: Annotated[
        int | None,
        Range(
            "Losing score",
            lowest=-500,
            highest=-100,
            step=50,
            note="The game ends when a side falls this low, and the leader wins",
            summary="Ends at {}",
            section=_SCORING,
        ),
    ] = None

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

    @property
    def tricks(self) -> int:
        """In a hand."""
        return TRICKS_AMONG_THREE if self.players == 3 else TRICKS_IN_A_HAND

    @property
    def house_rules(self) -> dict[str, Value]:
        """Those that are in use, by key. A game with none is one that format 1 can hold."""
        chosen = {key: it for key, it in to_builtins(self).items() if key in HOUSE_KEYS}
        return chosen | ({"players": 3} if self.players == 3 else {})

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
        fields: list[Any] = [
            (rule.key, rule.type) if it.default is NODEFAULT else (rule.key, rule.type, it.default)
            for rule, it in zip(declarations_of(cls), structs.fields(cls), strict=True)
        ]
        return schema_of(cls, fields, handler)


HOUSE_KEYS = frozenset(it.name for it in structs.fields(Rules) if it.default is not NODEFAULT)


# Every view that is decoded builds a `Rules`, and few of them differ.
@lru_cache(maxsize=1024)
def _check(rules: Rules) -> None:
    values = structs.asdict(rules)
    for rule in declarations_of(type(rules)):
        rule.check(values)
