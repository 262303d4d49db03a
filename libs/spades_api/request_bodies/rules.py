"""The bodies that choose a game's rules, which come from their one declaration."""

from typing import TYPE_CHECKING, Annotated

import msgspec
from pydantic import Field, create_model

from spades_api.request_bodies.base import Body, Words
from spades_rules import Bid, Rules, WrittenRules
from spades_rules.rule_declaration import declarations_of
from spades_rules.rules import TRICKS_AMONG_THREE
from spades_rules.scoring import MOST_BAGS

if TYPE_CHECKING:
    RuleFields = Body
else:
    RuleFields = create_model(
        "RuleFields",
        __base__=Body,
        **{
            rule.key: (rule.type, ...) if rule.key == "game" else (rule.type | None, None)
            for rule in declarations_of(Rules)
        },
    )


class ChosenRules(RuleFields):
    """A rule that is left out is the game's usual one."""


def rules_of(chosen: RuleFields) -> Rules:
    """Raises `BadRules`."""
    return msgspec.convert(chosen, WrittenRules, from_attributes=True).completed()


class NewPreset(Body):
    """It replaces any of the player's presets that has this `name`."""

    name: Annotated[Words, Field(max_length=40)]
    rules: ChosenRules


class ScoreQuestion(Body):
    """One side's hand: a bid and a count of tricks for each of its seats, and the bags it had.

    Without `rules`, it is scored as Classic. In a hand that bids itself, the bids are null.
    """

    bids: list[Bid | None] = Field(min_length=1, max_length=2)
    tricks: list[Annotated[int, Field(ge=0, le=TRICKS_AMONG_THREE)]] = Field(max_length=2)
    bags: int = Field(0, ge=0, lt=MOST_BAGS + 1)
    rules: ChosenRules | None = None
