"""Everything that a seat can decide. Each action is equal to its notation."""

from enum import StrEnum

from spades_rules.cards import Card


class BlindChoice(StrEnum):
    BLIND = "blind"
    LOOK = "look"


class DraftChoice(StrEnum):
    KEEP = "keep"
    DISCARD = "discard"


class Bid(StrEnum):
    """A seat's bid. `blind` is placed by answering `BlindChoice.BLIND`, before the deal."""

    NIL = "nil"
    BLIND = "blind"
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    ELEVEN = "11"
    TWELVE = "12"
    THIRTEEN = "13"
    # Only three players hold so many cards.
    FOURTEEN = "14"
    FIFTEEN = "15"
    SIXTEEN = "16"
    SEVENTEEN = "17"

    @classmethod
    def of(cls, tricks: int) -> "Bid":
        return cls(str(tricks)) if tricks else cls.NIL

    @property
    def is_nil(self) -> bool:
        return self is Bid.NIL or self is Bid.BLIND

    @property
    def tricks(self) -> int:
        return 0 if self.is_nil else int(self)


Action = Card | Bid | BlindChoice | DraftChoice
