"""The bodies of HTTP requests."""

import functools
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Literal
from zoneinfo import available_timezones

import msgspec
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, create_model

from spades_ai import Level
from spades_api.players import Animation, Avatar, CardBack, Felt, SortOrder, Speed
from spades_api.setup import LONG_TURNS_SECONDS, NO_CLOCK
from spades_api.tournaments import MOST_HANDS, MOST_ROUNDS, Plan
from spades_economy import Item
from spades_economy.economy_file import (
    DEFAULT_TURN_SECONDS,
    LONGEST_TURN_SECONDS,
    MAX_CHIPS,
    SHORTEST_TURN_SECONDS,
)
from spades_economy.open_enum import OpenEnum
from spades_rules import Bid, Rules, WrittenRules
from spades_rules.rule_declaration import declarations_of
from spades_rules.rules import TRICKS_AMONG_THREE
from spades_rules.scoring import MOST_BAGS
from spades_tournament import Format


def _storable(text: str) -> str:
    if any(character == "\0" or "\ud800" <= character <= "\udfff" for character in text):
        raise ValueError("it holds a character that is not text")
    return text


def _known(word: OpenEnum) -> OpenEnum:
    if not word.is_known:
        raise ValueError(f"it should be one of {', '.join(type(word))}")
    return word


def _offered_clock(seconds: int) -> int:
    is_usual = SHORTEST_TURN_SECONDS <= seconds <= LONGEST_TURN_SECONDS
    if not (is_usual or seconds in (NO_CLOCK, *LONG_TURNS_SECONDS)):
        raise ValueError("it should be 5 to 20, 30, 60 or 300, or 0 for no clock")
    return seconds


def _time_zone(name: str) -> str:
    if name.strip() not in _time_zones():
        raise ValueError("it should be a time zone such as Europe/Paris")
    return name.strip()


_time_zones = functools.cache(available_timezones)
Words = Annotated[str, Field(max_length=200), AfterValidator(_storable)]
SeatNumber = Annotated[int, Field(ge=0, le=3)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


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
    avatar: Annotated[Avatar, AfterValidator(_known)] | None = None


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


class NewInvitation(Body):
    """`player` is the id of a friend, or of someone who has lately played with the caller."""

    player: Words


class NewTicket(Body):
    """`with_friend` opens a party in a Pairs queue, which waits until the friend joins it."""

    queue: Words
    with_friend: bool = False


if TYPE_CHECKING:
    _RuleFields = Body
else:
    _RuleFields = create_model(
        "_RuleFields",
        __base__=Body,
        **{
            rule.key: (rule.type, ...) if rule.key == "game" else (rule.type | None, None)
            for rule in declarations_of(Rules)
        },
    )


class ChosenRules(_RuleFields):
    """A rule that is left out is the game's usual one."""


def rules_of(chosen: _RuleFields) -> Rules:
    """Raises `BadRules`."""
    return msgspec.convert(chosen, WrittenRules, from_attributes=True).completed()


class NewPreset(Body):
    """It replaces any of the player's presets that has this `name`."""

    name: Annotated[Words, Field(max_length=40)]
    rules: ChosenRules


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


class NewTable(_RuleFields):
    """A rule that is left out is the game's usual one. `bot_level` and `hints` are for free tables.

    `turn_seconds` is 5 to 20. A free private table may also have 30, 60 or 300. With 0 there is no
    clock, and the table, which must be free, is for its host and bots alone. A table for the
    members of a `club` is always private.
    """

    turn_seconds: Annotated[int, AfterValidator(_offered_clock)] = DEFAULT_TURN_SECONDS
    entry: Annotated[int, Field(ge=0, le=MAX_CHIPS)] | Literal["all_in"] = 0
    private: bool = False
    bot_level: Level = Level.EXPERT
    hints: bool = False
    club: Words | None = None


class TournamentTerms(Body):
    """What a player's tournament and an operator's cup have in common."""

    name: Words
    format: Format = Format.SWISS
    rules: ChosenRules | None = None
    rounds: int = Field(3, ge=1, le=MOST_ROUNDS)
    hands: int = Field(4, ge=1, le=MOST_HANDS)
    entry: int = Field(0, ge=0, le=MAX_CHIPS)
    turn_seconds: Annotated[int, AfterValidator(_offered_clock)] = DEFAULT_TURN_SECONDS
    break_seconds: int = Field(5, ge=0, le=900)
    time_zone: Annotated[Words, AfterValidator(_time_zone)] = "UTC"

    def plan(self, rules: Rules | None, *, private: bool) -> Plan:
        return Plan(
            format=self.format,
            rules=rules or Rules.of("pairs"),
            rounds=self.rounds,
            hands=self.hands,
            entry=self.entry,
            turn_seconds=self.turn_seconds,
            break_seconds=self.break_seconds,
            private=private,
            time_zone=self.time_zone,
        )


class NewTournament(TournamentTerms):
    """A round is `hands` hands, whatever the rules' target. A knockout works out its own `rounds`.

    A `private` one is found only by its link, and a `club`'s is for its members. Without
    `starts_at_ms`, the organiser starts it. A `weekly` one keeps its time of day in `time_zone`.
    """

    private: bool = False
    club: Words | None = None
    starts_at_ms: int | None = Field(None, ge=0, le=10**14)
    weekly: bool = False


class TournamentChange(Body):
    """What is left out stays as it is."""

    name: Words | None = None
    weekly: bool | None = None


class Delay(Body):
    minutes: int = Field(ge=1, le=7 * 24 * 60)


class PartnerChoice(Body):
    """Two players who name each other play together. Anyone else is given a partner."""

    partner: Words | None = None


class SeatChoice(Body):
    """Without a `seat`: the one that the player has, or else the first empty one."""

    seat: SeatNumber | None = None


class Unlock(Body):
    item: Annotated[Item, AfterValidator(_known)]


class ReportCategory(StrEnum):
    BUG = "bug"
    RULES = "rules"
    CHIPS = "chips"
    PLAYER = "player"
    OTHER = "other"


class NewReport(Body):
    """`game` and `turn` say where the player was. Each `about_…` is an id."""

    category: ReportCategory
    note: Annotated[str, Field(max_length=2000), AfterValidator(_storable)] = ""
    game: Words | None = None
    turn: int | None = Field(None, ge=0, le=100_000)
    about_player: Words | None = None
    about_club: Words | None = None
    about_tournament: Words | None = None


class ScoreQuestion(Body):
    """One side's hand: a bid and a count of tricks for each of its seats, and the bags it had.

    Without `rules`, it is scored as Classic. In a hand that bids itself, the bids are null.
    """

    bids: list[Bid | None] = Field(min_length=1, max_length=2)
    tricks: list[Annotated[int, Field(ge=0, le=TRICKS_AMONG_THREE)]] = Field(max_length=2)
    bags: int = Field(0, ge=0, lt=MOST_BAGS + 1)
    rules: ChosenRules | None = None
