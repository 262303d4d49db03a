"""Argon2 hashes, made off the event loop and few at a time, since each takes 64 MiB."""

import asyncio
import functools
import unicodedata
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from spades_runtime.errors import Invalid

_SHORTEST = 8
_hasher = PasswordHasher()
_workers = ThreadPoolExecutor(2, "passwords")


async def hash_password(password: str) -> str:
    if len(password) < _SHORTEST:
        raise Invalid("bad_password", f"A password needs at least {_SHORTEST} characters.")
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_workers, _hasher.hash, _as_bytes(password))


async def is_right(password: str, known_hash: str | None) -> bool:
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_workers, _verify, password, known_hash)


def _verify(password: str, known_hash: str | None) -> bool:
    # An unknown username takes as long as a wrong password.
    try:
        return _hasher.verify(known_hash or _decoy(), _as_bytes(password)) and bool(known_hash)
    except VerifyMismatchError:
        return False


@functools.cache
def _decoy() -> str:
    return _hasher.hash("")


def _as_bytes(password: str) -> bytes:
    # Keyboards differ in how they compose an accented letter.
    return unicodedata.normalize("NFKC", password).encode()
