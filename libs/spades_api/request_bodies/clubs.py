"""The bodies of the requests that found and run a club."""

from typing import Literal

from spades_api.request_bodies.base import Body, Words
from spades_api.request_bodies.rules import ChosenRules


class NewClub(Body):
    """With `by_approval`, an admin lets each player in. Without `rules`, they are Classic's."""

    name: Words
    by_approval: bool = False
    rules: ChosenRules | None = None


class ClubChange(Body):
    """What is left out stays as it is."""

    name: Words | None = None
    by_approval: bool | None = None
    rules: ChosenRules | None = None


class RoleChoice(Body):
    """A new `owner` makes the old one an admin."""

    role: Literal["member", "admin", "owner"] = "member"
