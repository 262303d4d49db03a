"""Finds abuse in a name, without finding it in Scunthorpe."""

import functools
import itertools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from spades_lobby.accounts.names import word_lists
from spades_lobby.accounts.names.spellings import Span, literal, plain, spans, written_words

# What people glue to an obscenity. A short root beside one of these is no accident.
_COMPANIONS = (
    "ass", "bag", "big", "black", "boi", "boy", "breath", "clown", "dumb", "eat", "eater", "face",
    "fat", "girl", "hairy", "hard", "hat", "head", "heil", "hole", "horny", "hot", "hub", "huge",
    "ilove", "kill", "killer", "king", "kiss", "lick", "licker", "lord", "lover", "master",
    "muncher", "my", "off", "shot", "small", "star", "suck", "sucker", "tiny", "wad", "wet", "wipe",
    "xx", "you", "your",
)  # fmt: skip
_COMPANION = "|".join(_COMPANIONS)
_COMPANIONS_BEFORE = re.compile(f"(?:{_COMPANION})*")
_COMPANIONS_AFTER = re.compile(f"(?:(?:{_COMPANION}|me)[sz]?)*")
# A listed word of at least this many letters counts even inside a longer one.
_SHORTEST_INSIDE = {"english": 7, "chinese": 2, "korean": 3, "japanese": 4, "thai": 5}
_SHORTEST_ROOT_VARIANT_INSIDE = 5
_SHORTEST_ADDED_INSIDE = 5


class AbuseFilter:
    """The built-in lists, plus the operator's `refused` words and less the `allowed` ones."""

    def __init__(self, refused: Iterable[str] = (), allowed: Iterable[str] = ()) -> None:
        allowed, refused = list(allowed), list(refused)
        added = _WordList(
            whole=refused,
            in_compounds=refused,
            inside=[word for word in refused if _counts_inside_other_words(word)],
        )
        ordinary = _Exceptions.of(
            words=[*word_lists.ORDINARY_WORDS, *allowed],
            parts=[*word_lists.ORDINARY_WORDS, *word_lists.ORDINARY_PARTS, *allowed],
        )
        self._lists = [(_built_in(), ordinary), (added, _Exceptions.of(allowed, allowed))]

    def refuses(self, name: str) -> bool:
        return any(words.occurs_in(name, exceptions) for words, exceptions in self._lists)


@dataclass(frozen=True)
class _Exceptions:
    """Whole words that are not abuse, and parts of words in which a listed word doesn't count."""

    words: frozenset[str]
    parts: frozenset[str]

    @classmethod
    def of(cls, words: Iterable[str], parts: Iterable[str]) -> Self:
        return cls(frozenset(map(literal, words)), frozenset(map(plain, parts)))


class _WordList:
    """Words that count as whole words, some also in compounds, and some anywhere at all."""

    def __init__(
        self, *, whole: Iterable[str], in_compounds: Iterable[str], inside: Iterable[str]
    ) -> None:
        whole = list(whole)
        # Numbers and emoji have no disguises to see through.
        self._signs = [word for word in whole if not any(map(str.isalpha, word))]
        # A doubled letter is no disguise for most words: Bonner and Pitt are just other words.
        self._whole = _Stretchable(whole, shortest_stretch=3)
        self._in_compounds = _Stretchable(in_compounds)
        self._inside = _Stretchable(inside)

    def occurs_in(self, name: str, exceptions: _Exceptions) -> bool:
        excused = [span for span in spans(name) if span.literal in exceptions.words]
        return (
            any(sign in name for sign in self._signs)
            or any(self._is_inside(word, exceptions.parts) for word in written_words(name))
            or any(
                self._matches(span)
                for span in spans(name)
                if not any(map(span.lies_within, excused))
            )
        )

    def _matches(self, span: Span) -> bool:
        if span.may_be_accidental:
            return any(reading in self._inside for reading in span.readings)
        return any(each in self._whole or self._is_compound(each) for each in span.readings)

    def _is_compound(self, word: str) -> bool:
        """Whether it is a root with nothing but companions, if anything, on either side."""
        return any(
            any(_COMPANIONS_BEFORE.fullmatch(word, 0, each) for each in _starts(word, start))
            and _COMPANIONS_AFTER.fullmatch(word, end)
            for start, end in self._in_compounds.find(word)
        )

    def _is_inside(self, word: str, ordinary_parts: Iterable[str]) -> bool:
        return any(
            not any(word[start:end] in part and part in word for part in ordinary_parts)
            for start, end in self._inside.find(word)
        )


class _Stretchable:
    """A set of words that holds "heeeck" if it holds "heck", but not "hel" if it holds "hell"."""

    def __init__(self, words: Iterable[str], shortest_stretch: int = 2) -> None:
        self._shortest_stretch = shortest_stretch
        self._lengths: dict[str, set[tuple[int, ...]]] = defaultdict(set)
        for word in words:
            if any(map(str.isalpha, word)):
                letters, lengths = _runs(plain(word))
                self._lengths[letters].add(lengths)
        self._beginnings = {letters[:2] for letters in self._lengths}

    def __contains__(self, word: str) -> bool:
        return self._holds(*_runs(word))

    def find(self, text: str) -> list[tuple[int, int]]:
        """Where each of the words starts and ends in the text."""
        letters, lengths = _runs(text)
        offsets = [0, *itertools.accumulate(lengths)]
        return [
            (offsets[start], offsets[end])
            for start in range(len(letters))
            if letters[start : start + 2] in self._beginnings or letters[start] in self._beginnings
            for end in range(start + 1, len(letters) + 1)
            if self._holds(letters[start:end], lengths[start:end])
        ]

    def _holds(self, letters: str, lengths: tuple[int, ...]) -> bool:
        return letters in self._lengths and any(
            all(
                length == usual or length >= max(usual, self._shortest_stretch)
                for length, usual in zip(lengths, listed, strict=True)
            )
            for listed in self._lengths[letters]
        )


def _runs(word: str) -> tuple[str, tuple[int, ...]]:
    """The word without its repeated letters, and how many times each letter stood."""
    runs = [(letter, len(list(run))) for letter, run in itertools.groupby(word)]
    return "".join(letter for letter, _ in runs), tuple(length for _, length in runs)


def _starts(word: str, start: int) -> tuple[int, ...]:
    """A doubled first letter may be the last of the word before, as in "fattail"."""
    return (start, start + 1) if word.startswith(word[start], start + 1) else (start,)


def _counts_inside_other_words(word: str) -> bool:
    # Chinese, Japanese and Korean words are short, and are often written with no space around them.
    wide = all(unicodedata.east_asian_width(each) == "W" for each in word)
    return len(plain(word)) >= (2 if wide else _SHORTEST_ADDED_INSIDE)


@functools.cache
def _built_in() -> _WordList:
    roots, languages = word_lists.english_roots(), word_lists.words_by_language()
    variants = [word for words in roots.values() for word in words]
    roots_inside = [
        word
        for root, words in roots.items()
        for word in words
        if root not in word_lists.ROOTS_IN_NAMES
        and (word == root or len(word) >= _SHORTEST_ROOT_VARIANT_INSIDE)
    ]
    long_words = [
        word
        for language, shortest in _SHORTEST_INSIDE.items()
        for word in languages[language]
        if len(word) >= shortest and " " not in word
    ]
    return _WordList(
        whole=itertools.chain(variants, word_lists.ADDED_WORDS, *languages.values()),
        in_compounds=[*roots, *(set(variants) - set(word_lists.ORDINARY_WORDS))],
        inside=[*roots_inside, *long_words],
    )
