"""The bodies of the requests with which players look after their own accounts."""

from typing import Annotated

from pydantic import AfterValidator

from spades_api.players import Animation, Avatar, CardBack, Felt, SortOrder, Speed
from spades_api.request_bodies.base import Body, Words, check_known
from spades_economy import Item


class Credentials(Body):
    username: Words
    password: Words


class PasswordChange(Body):
    current_password: Words
    new_password: Words


class PasswordCheck(Body):
    password: Words


class Recovery(Body):
    """`code` is one of the account's recovery codes, in any letter case."""

    username: Words
    code: Words
    new_password: Words


class AccountDeletion(Body):
    """A guest has no password, and needs none."""

    password: Words | None = None


class ProfileChange(Body):
    name: Words | None = None
    avatar: Annotated[Avatar, AfterValidator(check_known)] | None = None


class PreferencesChange(Body):
    """What is left out stays as it is."""

    sound: bool | None = None
    animation: Animation | None = None
    four_colour_deck: bool | None = None
    sort_order: SortOrder | None = None
    two_taps_to_play: bool | None = None
    card_back: CardBack | None = None
    felt: Felt | None = None
    appears_offline: bool | None = None
    speed: Speed | None = None
    plays_forced_cards: bool | None = None


class Unlock(Body):
    item: Annotated[Item, AfterValidator(check_known)]
