"""One exception for each way to be wrong. Each has a stable `code` and a message for people."""

from typing import ClassVar


class RulesError(Exception):
    code: ClassVar[str]


class BadRules(RulesError):
    code = "bad_rules"


class BadRecord(RulesError):
    code = "bad_record"


class BadNotation(BadRecord):
    """A word that is no card or action."""


class BadDeck(BadRecord):
    """Cards that are not the table's deck."""


class GameOver(RulesError):
    code = "game_over"


class IllegalAction(RulesError):
    """An action that the seat to act may not take."""


class WrongPhase(IllegalAction):
    code = "wrong_phase"


class IllegalBid(IllegalAction):
    code = "illegal_bid"


class NotInHand(IllegalAction):
    code = "not_in_hand"


class MustFollowSuit(IllegalAction):
    code = "must_follow_suit"


class SpadesNotBroken(IllegalAction):
    code = "spades_not_broken"


class MustLeadLowClub(IllegalAction):
    code = "must_lead_low_club"


class BadProof(RulesError):
    """A game's cards are not those that its proof gives."""

    code = "bad_proof"
