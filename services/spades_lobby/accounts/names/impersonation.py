"""Whether a name could be taken for a bot's, for the staff's, or for some other phrase."""

import unicodedata
from collections.abc import Collection

from spades_lobby.accounts.bot_players import BOTS
from spades_lobby.accounts.names.lookalikes import as_latin, is_everyday, is_latin, skeleton
from spades_lobby.accounts.names.spellings import Span, plain, spans

_ROBOT = "\U0001f916"
_BOT_NAMES = frozenset(plain(bot.name) for bot in BOTS)
_ROLES = (
    "admin", "administrator", "gamemaster", "mod", "moderator", "official", "operator", "staff",
    "support", "sysadmin", "sysop", "system",
)  # fmt: skip
_STAFF_NAMES = frozenset(
    before + role + after
    for before in ("", "the", "spades", "game", "site")
    for role in _ROLES
    for after in ("", "s", "team", "spades")
) | {"spadesteam"}


def passes_for_a_bot(name: str) -> bool:
    if _ROBOT in name or passes_for(name, _BOT_NAMES):
        return True
    return not _is_plainly_in_another_script(name) and any(
        _reads_as(span, {"bot"}) and not _is_accented_latin(span.text) for span in spans(name)
    )


def passes_for_staff(name: str) -> bool:
    return passes_for(name, _STAFF_NAMES)


def passes_for(name: str, phrases: Collection[str]) -> bool:
    """Whether one of the phrases, given in their `plain` form, stands in the name as words."""
    return any(_reads_as(span, phrases) for span in spans(name))


def _reads_as(span: Span, phrases: Collection[str]) -> bool:
    if span.may_be_accidental:
        return False
    if any(reading in phrases for reading in span.readings):
        return True
    suspects = _suspect_letters(span.text)
    return bool(suspects) and any(
        len(reading) == len(phrase)
        and all(
            seen == meant or seen in suspects for seen, meant in zip(reading, phrase, strict=True)
        )
        and 2 * sum(seen in suspects for seen in reading) < len(phrase)
        for reading in span.readings
        for phrase in phrases
    )


def _suspect_letters(word: str) -> set[str]:
    """Letters with no known Latin double, which are out of place enough to stand for any letter.

    Unicode's list of doubles has gaps, so this falls back on the other two tests of UTS 39: a
    letter is suspect if it is rare, or from another alphabet than the rest of its word.
    """
    mixed = any(map(is_latin, word))
    return {
        as_latin(letter).casefold()
        for letter in word
        if letter.isalpha()
        and not as_latin(letter).isascii()
        and (not is_everyday(letter) or (mixed and letter.lower() != letter.upper()))
    }


def _is_accented_latin(word: str) -> bool:
    """True of Vietnamese "Bột" and "Bót", which UTS 39 tells apart from "Bot"."""
    accented = unicodedata.normalize("NFD", word) != word
    return accented and all(is_latin(letter) and is_everyday(letter) for letter in word)


def _is_plainly_in_another_script(name: str) -> bool:
    """True of Russian's word for "here", unless capitals make the whole name look Latin."""
    letters = "".join(filter(str.isalpha, name))
    foreign = all(is_everyday(letter) and not is_latin(letter) for letter in letters)
    return foreign and not skeleton(letters).isascii()
