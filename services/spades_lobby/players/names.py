"""Names and usernames: any script, in one form, and never mistakable for a bot's."""

import itertools
import random
import re
import unicodedata
from collections.abc import Iterable

from spades_api.players import Avatar
from spades_lobby.bots import BOTS
from spades_runtime.errors import Invalid

DELETED_NAME, BANNED_NAME = "Deleted player", "Banned player"
_LONGEST = 24
_SHORTEST_USERNAME = 3
_ADJECTIVES = (
    "Bold", "Brave", "Bright", "Calm", "Clever", "Cosy", "Daring", "Eager", "Gentle", "Jolly",
    "Keen", "Lucky", "Merry", "Nimble", "Quiet", "Sharp", "Sly", "Steady", "Sunny", "Swift",
)  # fmt: skip
# Persian and Indic spelling, and emoji sequences, need these two of the invisible characters.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800"
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Co")
_MOST_STACKED_MARKS = 4
# Digits, and Cyrillic, Greek and other letters, by the Latin letter that they can pass for.
_DOUBLES = {
    "a": "\u0430\u03b1", "b": "\u03b2\u0432\u044c\u0299", "c": "\u0441", "d": "\u0501",
    "e": "\u0435\u03b5", "h": "\u043d\u04bb", "i": "\u0456\u03b9l", "j": "\u0458",
    "m": "\u043c\u03bc", "o": "0\u03bf\u043e\u0585\u1d0f\u00f8", "p": "\u0440\u03c1",
    "t": "\u03c4\u0442\u1d1b", "v": "\u03bd", "w": "\u051d", "z": "\u03b6",
}  # fmt: skip
_LOOKALIKES = {ord(double): letter for letter, doubles in _DOUBLES.items() for double in doubles}
_WORD_BREAKS = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])")
_ROBOT = "\U0001f916"


class NameRules:
    def __init__(self, extra_words: Iterable[str] = ()) -> None:
        self._words = {_skeleton(word) for word in extra_words if word.strip()}

    def read_name(self, typed: str) -> str:
        name = _read_name(typed)
        if self._words.intersection(map(_skeleton, name.split())):
            raise Invalid("bad_name", "That name is not allowed. Choose another.")
        return name

    def read_username(self, typed: str) -> str:
        return _read_username(typed)


def distinct_name(name: str, taken: Iterable[str]) -> str:
    skeletons = set(map(_skeleton, taken))
    choices = itertools.chain([name], (f"{name} ({number})" for number in itertools.count(2)))
    return next(each for each in choices if _skeleton(each) not in skeletons)


def guest_name(avatar: Avatar) -> str:
    return f"{random.choice(_ADJECTIVES)} {avatar.title()} {random.randrange(10, 100)}"


def _read_name(typed: str) -> str:
    name = _tidied(typed)
    if not any(unicodedata.category(character)[0] in "LNS" for character in name):
        raise Invalid("bad_name", "A name needs at least one letter, digit or symbol.")
    if len(name) > _LONGEST:
        raise Invalid("bad_name", f"A name can have up to {_LONGEST} characters.")
    runs = itertools.groupby(name, lambda each: unicodedata.category(each) in ("Mn", "Me"))
    if any(are_marks and len(list(run)) > _MOST_STACKED_MARKS for are_marks, run in runs):
        raise Invalid("bad_name", "That name has too many accents on one letter.")
    if _passes_for_a_bot(name):
        raise Invalid("bad_name", "That name looks like a bot's. Choose another.")
    return name


def _read_username(typed: str) -> str:
    username = _tidied(typed)
    if not _SHORTEST_USERNAME <= len(username_key(username)) <= _LONGEST:
        raise Invalid(
            "bad_username", f"A username has {_SHORTEST_USERNAME} to {_LONGEST} characters."
        )
    return username


def username_key(typed: str) -> str:
    """The same for usernames that differ only in letter case, spaces or invisible characters."""
    folded = unicodedata.normalize("NFKC", _tidied(typed).casefold())
    return "".join(character for character in folded if character not in f" {_JOINERS}")


def _tidied(typed: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFKC", typed).split())
    visible = "".join(filter(_is_kept, spaced))
    return unicodedata.normalize("NFKC", " ".join(visible.split()).strip(f" {_JOINERS}"))


def _is_kept(character: str) -> bool:
    if character in _JOINERS:
        return True
    return unicodedata.category(character) not in _UNPRINTABLE and character not in _BLANK_LETTERS


def _passes_for_a_bot(name: str) -> bool:
    parts = unicodedata.normalize("NFKD", name)
    bare = "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))
    words = [_skeleton(word).strip("123456789") for word in _WORD_BREAKS.split(bare)]
    whole_words = [_skeleton(word) for word in bare.split()]
    bot_names = {"bot"} | {_skeleton(bot.name) for bot in BOTS}
    return _ROBOT in name or not bot_names.isdisjoint([*words, *whole_words, _skeleton(bare)])


def _skeleton(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold().translate(_LOOKALIKES)))
