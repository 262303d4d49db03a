import asyncio
import threading

from spades_lobby.accounts import passwords
from spades_runtime.errors import Unavailable


async def test_the_queue_for_a_hash_is_bounded_and_empties_again(monkeypatch):
    go_on = threading.Event()
    monkeypatch.setattr(passwords, "_verify", lambda *_: go_on.wait())
    checks = [passwords.verify_password("guess", None) for _ in range(passwords.MAX_WAITING + 1)]
    outcomes = asyncio.gather(*checks, return_exceptions=True)
    await asyncio.sleep(0)
    go_on.set()
    *taken, last = await outcomes
    assert (set(taken), type(last)) == ({True}, Unavailable)
    assert await passwords.verify_password("guess", None)
