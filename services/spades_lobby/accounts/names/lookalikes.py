"""What text looks like on a screen, by Unicode's rules (UTS 39) as ICU implements them."""

import functools
import re
import unicodedata

import icu

_SPOOF_CHECKER = icu.SpoofChecker()
_TO_ASCII = icu.Transliterator.createInstance("Latin-ASCII")
# Unicode counts the last five as symbols or letters, but they are drawn as empty space.
_INVISIBLE = icu.UnicodeSet(
    r"[[:Default_Ignorable_Code_Point:][:Cc:][:Cf:][:Co:]"
    r"\u2800\ufffc\U0001d159\U00013441\U00013442]"
)
_GLYPHS = icu.UnicodeSet("[[:L:][:N:][:S:]]")
_LATIN = icu.UnicodeSet("[:Latin:]")
_TAKES_ACCENTS = icu.UnicodeSet("[[:Latin:][:Greek:][:Cyrillic:]]")
_ACCENTS = icu.UnicodeSet("[[:M:]&[:Inherited:]]")
_EVERYDAY = _SPOOF_CHECKER.getRecommendedUnicodeSet()
# Letters in boxes and circles, which UTS 39 leaves out since no identifier can hold them.
_ENCLOSED = re.compile(r"(?:NEGATIVE \w+ LATIN CAPITAL|REGIONAL INDICATOR SYMBOL) LETTER (\w)")


def is_invisible(character: str) -> bool:
    # ICU is handed half a surrogate pair as a replacement character.
    return unicodedata.category(character) == "Cs" or bool(_INVISIBLE.contains(character))


def is_glyph(character: str) -> bool:
    """Whether it is a letter, digit or symbol that can be seen."""
    return not is_invisible(character) and bool(_GLYPHS.contains(character))


def is_latin(character: str) -> bool:
    return bool(_LATIN.contains(character))


def is_accent(character: str) -> bool:
    """Whether it is a mark that goes on any script's letters, unlike a Thai or Hindi vowel."""
    return bool(_ACCENTS.contains(character))


def is_everyday(character: str) -> bool:
    """Whether UTS 39 recommends it, as it does what is in wide modern use."""
    return bool(_EVERYDAY.contains(character))


def skeleton(text: str) -> str:
    """The same for texts that look the same. It keeps accents and letter case."""
    return str(_SPOOF_CHECKER.getSkeleton(0, text))


def appearances(text: str) -> set[str]:
    """Texts that share one of these look alike, but for case, spacing and invisible characters."""
    shown = "".join(each for each in text if not is_invisible(each))
    bare = "".join(unicodedata.normalize("NFKC", shown).split())
    # Case and shape don't commute: "I" is the capital of "i", but has the shape of "l".
    return {skeleton(skeleton(form).casefold()) for form in (bare, bare.casefold(), bare.upper())}


@functools.lru_cache(maxsize=4096)
def as_latin(character: str) -> str:
    """The plain Latin letters that a character can pass for, or else the character itself."""
    if character.isascii():
        return character
    if enclosed := _ENCLOSED.fullmatch(unicodedata.name(character, "")):
        return enclosed[1]
    base = unicodedata.normalize("NFD", character)[0]
    if not _TAKES_ACCENTS.contains(base):
        base = character
    # Many small letters, in Cyrillic above all, are their capitals drawn smaller.
    for shape in (skeleton(base), base, skeleton(base.upper())):
        bare = "".join(each for each in shape if not is_accent(each))
        letters = str(_TO_ASCII.transliterate(bare)).replace("rn", "m")
        if letters.isascii() and letters.isalpha():
            return letters
    return base
