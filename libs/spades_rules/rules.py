"""The three games, the five modes, and the combinations that a table may play."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from spades_rules.errors import BadRules

TRICKS_IN_A_HAND = 13
LOWEST_TARGET, HIGHEST_TARGET = 100, 1000
MOST_HANDS = 50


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

    @property
    def bids_freely(self) -> bool:
        return self in (Mode.STANDARD, Mode.JOKERS)


_MODES = {
    GameKind.PAIRS: tuple(Mode),
    GameKind.SOLO: (Mode.STANDARD, Mode.JOKERS),
    GameKind.CUTTHROAT: (Mode.STANDARD,),
}


@dataclass(frozen=True, slots=True)
class Rules:
    """What a table plays."""

    game: GameKind
    mode: Mode
    players: int
    target: int
    nil: bool
    blind_nil: bool
    hand_limit: int
    open_draft: bool

    @classmethod
    def of(
        cls,
        game: str,
        mode: str = Mode.STANDARD,
        *,
        players: int = 4,
        target: int | None = None,
        nil: bool = True,
        blind_nil: bool | None = None,
        hand_limit: int = MOST_HANDS,
        open_draft: bool = False,
    ) -> "Rules":
        """The game's usual rules, but for what is given. Raises `BadRules` with the reason."""
        kind = _named(GameKind, game, "game")
        cutthroat = kind is GameKind.CUTTHROAT
        return cls(
            game=kind,
            mode=_named(Mode, mode, "mode"),
            players=players,
            target=(500 if cutthroat else 300) if target is None else target,
            nil=nil,
            blind_nil=cutthroat if blind_nil is None else blind_nil,
            hand_limit=hand_limit,
            open_draft=open_draft,
        )

    def __post_init__(self) -> None:
        self._check_table()
        self._check_nil()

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

    def _check_table(self) -> None:
        game = self.game.title()
        if self.mode not in _MODES[self.game]:
            modes = " or ".join(_MODES[self.game])
            raise BadRules(f"{game} is played in {modes} mode, not {self.mode}.")
        if self.game is GameKind.CUTTHROAT and self.players not in (2, 4):
            raise BadRules("Cutthroat is for two players or four.")
        if self.game is not GameKind.CUTTHROAT and self.players != 4:
            raise BadRules(f"{game} is for four players.")
        if self.open_draft and not self.has_draft:
            raise BadRules("Only Cutthroat for two has a draft to open.")
        if not LOWEST_TARGET <= self.target <= HIGHEST_TARGET:
            raise BadRules(f"The target must be from {LOWEST_TARGET} to {HIGHEST_TARGET}.")
        if not 1 <= self.hand_limit <= MOST_HANDS:
            raise BadRules(f"The hand limit must be from 1 to {MOST_HANDS}.")

    def _check_nil(self) -> None:
        if self.game is GameKind.CUTTHROAT and not (self.nil and self.blind_nil):
            raise BadRules("Cutthroat always has nil and blind nil.")
        if self.game is GameKind.SOLO and self.blind_nil:
            raise BadRules("Solo has no blind nil.")
        if not self.mode.bids_freely and not self.nil:
            raise BadRules(f"{self.mode.title()} always has nil.")
        if not self.mode.bids_freely and self.blind_nil:
            raise BadRules(f"{self.mode.title()} has no blind nil.")
        if self.blind_nil and not self.nil:
            raise BadRules("Blind nil needs nil to be on.")


_Named = TypeVar("_Named", bound=StrEnum)


def _named(options: type[_Named], name: str, what: str) -> _Named:
    try:
        return options(name.strip().lower())
    except ValueError:
        raise BadRules(f"{name[:20]!r} is no {what}. Choose {', '.join(options)}.") from None
