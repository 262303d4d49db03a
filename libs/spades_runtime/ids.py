"""Random identifiers, and the short codes that people read out and type."""

import hashlib
import re
import secrets
import unicodedata

_CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # Nothing that looks like something else.
_CODE_LENGTH = 6


def new_id() -> str:
    return secrets.token_hex(12)


def is_id(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]{24}", text))


def new_code(length: int = _CODE_LENGTH) -> str:
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(length))


def read_code(typed: str) -> str:
    """Letter case, spaces and punctuation don't matter."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def session_id_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
