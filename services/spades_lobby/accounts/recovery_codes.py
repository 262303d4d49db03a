"""One-time codes that set a new password. They are random enough to be stored by a fast hash."""

import hashlib

from spades_lobby.accounts.models import StoredPlayer
from spades_runtime.ids import new_code, read_code
from spades_runtime.serialization import to_json

_CODES, _GROUPS, _GROUP_LENGTH = 8, 4, 4


def renew_codes(player: StoredPlayer) -> tuple[str, ...]:
    codes = tuple("-".join(new_code(_GROUP_LENGTH) for _ in range(_GROUPS)) for _ in range(_CODES))
    player.recovery_hashes_json = to_json([_hashed(player, code) for code in codes])
    return codes


def spend_code(player: StoredPlayer, typed: str) -> bool:
    """False if it is not one of the player's."""
    hashes, spent = player.recovery_hashes, _hashed(player, typed)
    if spent not in hashes:
        return False
    player.recovery_hashes_json = to_json([each for each in hashes if each != spent])
    return True


def _hashed(player: StoredPlayer, code: str) -> str:
    return hashlib.sha256(f"{player.id} {read_code(code)}".encode()).hexdigest()
