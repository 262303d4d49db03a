"""Names and usernames: any script, in one form, and neither abusive nor misleading."""

import itertools
import random
import unicodedata
from collections.abc import Iterable

from spades_api.players import Avatar
from spades_lobby.accounts.names.abuse import AbuseFilter
from spades_lobby.accounts.names.impersonation import passes_for, passes_for_a_bot, passes_for_staff
from spades_lobby.accounts.names.lookalikes import appearances, is_glyph, is_invisible, is_latin
from spades_lobby.accounts.names.spellings import plain
from spades_runtime.errors import Invalid

DELETED_NAME = "Deleted player"
BANNED_NAME = "Banned player"

_TABLE_LABELS = ("You", "Us", "Them", "Partner", "Host", "Dealer", "Away", "Empty seat", "Sit here")
_LONGEST = 24
_SHORTEST_USERNAME = 3
_ADJECTIVES = (
    "Bold", "Brave", "Bright", "Calm", "Clever", "Cosy", "Daring", "Eager", "Gentle", "Jolly",
    "Keen", "Lucky", "Merry", "Nimble", "Quiet", "Sharp", "Sly", "Steady", "Sunny", "Swift",
)  # fmt: skip
# Persian and Indic spelling, and emoji sequences, need these two of the invisible characters.
_JOINERS = "\u200c\u200d"
_MAX_INVISIBLE_IN_A_ROW = 2
_MAX_STACKED_MARKS = 4
# Stored username keys depend on these two, so they can never change.
_DROPPED_FROM_USERNAMES = "\u115f\u1160\u2800"
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Co")


class NameValidator:
    """Which names and usernames a player may choose.

    `extra_words` are the lines of the operator's file: a word or phrase to refuse, or `!` and one
    to allow. Blank lines, and anything from a `#` on, are ignored.
    """

    def __init__(self, extra_words: Iterable[str] = ()) -> None:
        lines = [_tidied_name(line.partition("#")[0]) for line in extra_words]
        self._abuse = AbuseFilter(
            refused=[line for line in lines if line and not line.startswith("!")],
            allowed=[line[1:] for line in lines if line.startswith("!")],
        )

    def read_name(self, typed: str) -> str:
        name = _tidied_name(typed)
        if not any(map(is_glyph, name)):
            raise Invalid("bad_name", "A name needs at least one letter, digit or symbol.")
        if len(name) > _LONGEST:
            raise Invalid("bad_name", f"A name can have up to {_LONGEST} characters.")
        runs = itertools.groupby(name, lambda each: unicodedata.category(each) in ("Mn", "Me"))
        if any(are_marks and len(list(run)) > _MAX_STACKED_MARKS for are_marks, run in runs):
            raise Invalid("bad_name", "That name has too many accents on one letter.")
        if passes_for_a_bot(name):
            raise Invalid("bad_name", "That name looks like a bot's. Choose another.")
        if passes_for_staff(name):
            raise Invalid("bad_name", "That name looks like the staff's. Choose another.")
        if passes_for(name, {plain(DELETED_NAME), plain(BANNED_NAME)}):
            raise Invalid("bad_name", "That name is kept for closed accounts. Choose another.")
        if any(plain(name) == plain(label) for label in _TABLE_LABELS):
            raise Invalid("bad_name", "The table uses that word itself. Choose another name.")
        if self._abuse.refuses(name):
            raise Invalid("bad_name", "That name could offend other players. Choose another.")
        return name

    def read_username(self, typed: str) -> str:
        username = _tidied_username(typed)
        key = username_key(username)
        visible = [each for each in key if not is_invisible(each)]
        only_marks = all(unicodedata.category(each)[0] == "M" for each in visible)
        if only_marks or len(visible) < _SHORTEST_USERNAME or len(key) > _LONGEST:
            raise Invalid(
                "bad_username", f"A username has {_SHORTEST_USERNAME} to {_LONGEST} characters."
            )
        return username


def guest_name(avatar: Avatar) -> str:
    return f"{random.choice(_ADJECTIVES)} {avatar.title()} {random.randrange(10, 100)}"


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if it could be mistaken for one of those taken.

    The number is a part of the first word, since a small screen shows no more than that.
    """
    seen = {appearance for other in taken for appearance in appearances(other)}
    numbered = (f"{number}·{name}" for number in itertools.count(2))
    return next(
        each for each in itertools.chain([name], numbered) if seen.isdisjoint(appearances(each))
    )


def username_key(typed: str) -> str:
    """The same for usernames that differ only in letter case, spaces or control characters."""
    folded = unicodedata.normalize("NFKC", _tidied_username(typed).casefold())
    return "".join(character for character in folded if character not in f" {_JOINERS}")


def _tidied_username(typed: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFKC", typed).split())
    visible = "".join(filter(_stays_in_a_username, spaced))
    return unicodedata.normalize("NFKC", " ".join(visible.split()).strip(f" {_JOINERS}"))


def _stays_in_a_username(character: str) -> bool:
    if character in _JOINERS:
        return True
    printable = unicodedata.category(character) not in _UNPRINTABLE
    return printable and character not in _DROPPED_FROM_USERNAMES


def _tidied_name(typed: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFKC", typed).split())
    kept = [" "]
    for invisible, run in itertools.groupby(spaced, is_invisible):
        if not invisible:
            kept += run
        elif kept[-1] != " " and not is_latin(kept[-1]):
            kept += list(filter(_shapes_its_neighbour, run))[:_MAX_INVISIBLE_IN_A_ROW]
    return unicodedata.normalize("NFKC", " ".join("".join(kept).split()))


def _shapes_its_neighbour(character: str) -> bool:
    return character in _JOINERS or "VARIATION SELECTOR" in unicodedata.name(character, "")
