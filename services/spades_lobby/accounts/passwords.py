"""Argon2 hashes, made off the event loop and few at a time, since each takes 64 MiB."""

import asyncio
import functools
import threading
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from spades_runtime.errors import Invalid, Unavailable

_Result = TypeVar("_Result")
_SHORTEST = 8
MAX_WAITING = 32
_hasher = PasswordHasher()
_workers = ThreadPoolExecutor(2, "passwords")
_queue_slots = threading.Semaphore(MAX_WAITING)


async def hash_password(password: str) -> str:
    if len(password) < _SHORTEST:
        raise Invalid("bad_password", f"A password needs at least {_SHORTEST} characters.")
    return await _run_in_pool(_hasher.hash, _as_bytes(password))


async def verify_password(password: str, known_hash: str | None) -> bool:
    return await _run_in_pool(_verify, password, known_hash)


async def _run_in_pool(work: Callable[..., _Result], *arguments: object) -> _Result:
    # A longer queue would only make hashes whose callers have given up.
    if not _queue_slots.acquire(blocking=False):
        raise Unavailable.of("password check")
    job = _workers.submit(work, *arguments)
    job.add_done_callback(lambda _: _queue_slots.release())
    return await asyncio.wrap_future(job)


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
