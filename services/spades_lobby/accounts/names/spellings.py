"""The words that a reader could find in a name, however they are disguised."""

import functools
import itertools
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from spades_lobby.accounts.names.lookalikes import as_latin, is_accent, is_invisible

# What a character may stand for, the likeliest first.
_LEETSPEAK = {
    "0": "o", "1": "il", "2": "z", "3": "e", "4": "a", "5": "s", "6": "gb", "7": "t", "8": "b",
    "9": "g", "@": "a", "$": "s", "!": "i", "|": "il", "+": "t", "€": "e", "¢": "c", "*": "uioa",
    "i": "il", "l": "li", "v": "vu",
}  # fmt: skip
_READINGS = [
    {ord(sign): letters[choice % len(letters)] for sign, letters in _LEETSPEAK.items()}
    for choice in range(max(map(len, _LEETSPEAK.values())))
]
_LONGEST_ACCIDENT = 5
# These two match a name's shape, in which each character is replaced by its `_kind`.
_PIECE = re.compile(r"A+(?!a)|A?a+|x+|0+|\$")
_WORD = re.compile(r"[^ ]+")


@dataclass(frozen=True)
class Span:
    """A stretch of a name that could be read as one word, and where it lies in the name."""

    start: int
    end: int
    text: str
    literal: str
    readings: frozenset[str]
    may_be_accidental: bool
    """Whether it is a short word that two others happen to make, as a name and an initial can."""

    def lies_within(self, other: "Span") -> bool:
        return other.start <= self.start and self.end <= other.end


def plain(text: str) -> str:
    """The likeliest reading of the text, in small letters and without separators."""
    return _reading("".join(_words(text)), 0)


def literal(text: str) -> str:
    """As `plain`, but digits and symbols stand only for themselves."""
    return _letters("".join(_words(text)))


def written_words(name: str) -> set[str]:
    """Every reading of each part of the name that is written without a separator."""
    return {reading for word in _words(name) for reading in _readings(word)}


@functools.lru_cache(maxsize=1)  # Each check of a name asks in turn.
def spans(name: str) -> tuple[Span, ...]:
    """Every run of the name's pieces: "MrB0t 7" has the pieces Mr, B, 0, t and 7."""
    words = _words(name)
    text = "".join(words)
    breaks = list(itertools.accumulate(map(len, words)))
    shape = _shape(text)
    pieces = [
        piece.span()
        for start, end in itertools.pairwise([0, *breaks])
        for piece in _PIECE.finditer(shape, start, end)
    ]
    # The 4 of "Gl4ss" is in the middle of a word.
    starts = [
        start
        for start, _ in pieces
        if start in (0, *breaks) or shape[start] not in "0$" or shape[start - 1] in "0$"
    ]
    found = []
    for start, (_, end) in itertools.product(starts, pieces):
        part = text[start:end]
        if part and not part.isdigit():
            inner = [each - start for each in breaks if start < each < end]
            accidental = _may_be_accidental(shape[start:end], inner)
            found.append(Span(start, end, part, _letters(part), _readings(part), accidental))
    return tuple(found)


def _may_be_accidental(shape: str, breaks: list[int]) -> bool:
    if len(breaks) != 1 or len(shape) > _LONGEST_ACCIDENT:
        return False
    first, second = shape[: breaks[0]], shape[breaks[0] :]
    return len(first) > 1 and not second.startswith("aa")


def _words(name: str) -> list[str]:
    shown = "".join(each for each in name if not is_invisible(each))
    text = "".join(each for each in unicodedata.normalize("NFKC", shown) if not is_accent(each))
    return list(_rejoined(text, [word.span() for word in _WORD.finditer(_shape(text))]))


def _rejoined(text: str, words: list[tuple[int, int]]) -> Iterator[str]:
    """Makes one word of evenly spaced letters, so that "T a l b o t" is read as "Talbot"."""
    word, spacing, last = "", None, (0, 0)
    for start, end in words:
        gap = text[last[1] : start]
        if end - start == last[1] - last[0] == 1 and spacing in (None, gap):
            word, spacing = word + text[start:end], gap
        else:
            if word:
                yield word
            word, spacing = text[start:end], None
        last = (start, end)
    if word:
        yield word


def _shape(text: str) -> str:
    return "".join(map(_kind, text))


def _kind(character: str) -> str:
    if character.isupper():
        return "A"
    if character.islower():
        return "a"
    if character.isdecimal():
        return "0"
    if character in _LEETSPEAK:
        return "$"
    category = unicodedata.category(character)[0]
    if category in "LM":
        return "x"
    return "a" if category in "NS" and as_latin(character).isalpha() else " "


def _readings(text: str) -> frozenset[str]:
    # Many people end their name with a number, so "Ana1" gets only its likeliest reading.
    count = 1 if text[-1].isdigit() else len(_READINGS)
    return frozenset(_reading(text, choice) for choice in range(count))


def _reading(text: str, choice: int) -> str:
    return _letters(text).translate(_READINGS[choice])


def _letters(text: str) -> str:
    if text.isascii():
        return text.lower()
    return "".join(each if each in _LEETSPEAK else as_latin(each) for each in text).casefold()
