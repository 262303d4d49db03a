"""The lists of abusive words that two packages maintain, and where we depart from them.

Only their words are used. Their own matchers are made for sentences, and refuse many real names.
"""

import importlib.metadata
import itertools
import json
from collections.abc import Iterator
from pathlib import Path

from pyobscenity.english_preset import english_dataset
from pyobscenity.pattern import LiteralNode, OptionalNode, ParsedPattern, WildcardNode

from spades_lobby.accounts.names.lookalikes import is_latin

_ADDED_ROOTS = ("dickhead", "faggot", "hitler", "nazi", "wanker")
# Hate that has no obscene word in it, and common obscenities that the lists lack.
ADDED_WORDS = (
    "1488", "gas the jews", "kill jews", "kill the jews", "kill yourself", "kkk", "ku klux klan",
    "sieg heil", "white power",
    "блядь", "мудак", "пидор", "пидорас", "пизда", "сука",
    "amına koyayım", "orospu", "siktir", "đụ má", "địt mẹ",
)  # fmt: skip
# These lists' short entries in Latin letters are mostly everyday words or names somewhere else.
_NOISY_LANGUAGES = ("arabic", "dutch", "finnish", "hindi", "russian")
# One holds no abuse, and the other many names and political words.
_UNUSED_FILES = ("globalWhitelist", "turkish")

# Listed, or close to a listed word, but also people's names or harmless words.
ORDINARY_WORDS = (
    "abbo", "abbos", "abeed", "abo", "amador", "annus", "aranha", "bich", "bite", "boner", "butt",
    "carita", "comer", "concha", "coon", "coons", "cumming", "de cock", "dick", "dick black",
    "dick king", "dick lord", "domination", "duro", "escort", "fava", "felch", "fica", "fick",
    "franc", "gerber", "hard core", "hoe", "hooker", "inferno", "jajko", "kunda", "lolita", "mama",
    "marica", "mona", "mufti", "mussa", "orina", "palle", "pele", "pesce", "pikk", "pina", "pinto",
    "pippa", "pitt", "pompa", "poon", "quaglia", "regina", "rosette", "santorum", "satan", "sega",
    "semen", "sharma", "shota", "skeet", "snatch", "stake", "tiit", "tiits", "topa", "trio",
    "vacca", "van dyke", "verga", "xana", "xxx", "zizi",
)  # fmt: skip
# Roots that many names contain (Cassandra, Hancock, Siriporn), so that they count only as words.
ROOTS_IN_NAMES = frozenset((
    "abeed", "abo", "anal", "anus", "arse", "ass", "boob", "boonga", "chink", "cock", "cuck", "cum",
    "damn", "dick", "dyke", "fag", "felch", "hooker", "kike", "nazi", "negro", "orgy", "piss",
    "porn", "prick", "rape", "semen", "sex", "spic", "tit", "turd", "twat", "wank",
))  # fmt: skip
# The other roots count anywhere, except in these parts of names (Yamashita, Akshit, Slutsky).
ORDINARY_PARTS = (
    "dildor", "fshit", "ishit", "kshit", "penist", "pennisi", "pennison", "pennist", "rshit",
    "scunthorp", "shita", "shiti", "shito", "shitr", "shitsu", "slutsk", "slutz", "vshit",
    "whitler", "whittler",
)  # fmt: skip


def english_roots() -> dict[str, set[str]]:
    """The gravest English words, each with its usual misspellings."""
    roots = {root: {root} for root in _ADDED_ROOTS}
    for phrase in english_dataset.containers:
        root = phrase.metadata["originalWord"]
        spelled = {word for pattern in phrase.patterns for word in _spellings(pattern)}
        # The rest are fragments for finding a root inside a word, and are names too: Fu, Sanal.
        variants = {word for word in spelled if len(word) >= 3 and word[1:] != root}
        roots[root] = {root, *variants}
    return roots


def words_by_language() -> dict[str, list[str]]:
    # Read as files, since importing the package would load scanners that take 80 ms.
    package = importlib.metadata.distribution("glin-profanity")
    folder = Path(str(package.locate_file("glin_profanity/data/dictionaries")))
    return {
        path.stem: [word for word in _read(path) if _is_telling(word, path.stem)]
        for path in folder.iterdir()
        if path.stem not in _UNUSED_FILES
    }


def _read(path: Path) -> list[str]:
    content = json.loads(path.read_bytes())
    return list(content["words"] if isinstance(content, dict) else content)


def _is_telling(word: str, language: str) -> bool:
    """Whether it is long enough that a name is unlikely to match it by chance."""
    if any(each.isascii() and not each.isalpha() and each not in " -" for each in word):
        return False  # Leetspeak, which is undone before a word is looked up.
    if language == "english":
        return len(word) >= 3 or not word.isascii()
    if not any(map(is_latin, word)):
        return len(word) >= (5 if language == "arabic" else 2)
    return len(word) >= (6 if language in _NOISY_LANGUAGES or not word.isascii() else 4)


def _spellings(pattern: ParsedPattern) -> Iterator[str]:
    return map("".join, itertools.product(*map(_choices, pattern.nodes)))


def _choices(node: object) -> list[str]:
    if isinstance(node, LiteralNode):
        return ["".join(map(chr, node.chars))]
    if isinstance(node, OptionalNode):
        return ["", *_choices(node.child_node)]
    # Any letter at all would turn the surnames Fick and Fock into obscenities.
    return ["", "x"] if isinstance(node, WildcardNode) else [""]
