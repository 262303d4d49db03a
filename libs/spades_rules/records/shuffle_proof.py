"""Shows that a game's cards were fixed by a seed chosen beforehand and by the players' randomness.

docs/fairness.md specifies the method. Stored games depend on its every detail, so it never changes.
"""

import hashlib
import hmac
import re
from collections.abc import Sequence
from dataclasses import dataclass

from spades_rules.errors import BadProof
from spades_rules.notation import parse_cards
from spades_rules.records.replaying import Record
from spades_rules.shuffle import draw_first_dealer, shuffled_deck

SEED_BYTES, CONTRIBUTION_BYTES = 32, 16


@dataclass(frozen=True, slots=True)
class Proof:
    """In lower-case hexadecimal. A seat that made no contribution has the empty text."""

    commitment: str
    contributions: tuple[str, ...]
    seed: str


def commitment_to(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def deal_key(seed: bytes, contributions: Sequence[str]) -> bytes:
    """What the first dealer and every shuffle are drawn from."""
    return hmac.digest(seed, f"contributions:{','.join(contributions)}".encode(), "sha256")


def is_contribution(text: str) -> bool:
    return _is_hex(text, CONTRIBUTION_BYTES)


def verify(record: Record, proof: Proof) -> None:
    """Raises `BadProof` unless the proof gives the record's first dealer and each of its decks."""
    rules, key = record.rules, _key_of(proof, record.rules.players)
    if record.first_dealer != draw_first_dealer(rules, key):
        raise BadProof("The seed and the contributions give another first dealer.")
    for number, hand in enumerate(record.hands, 1):
        if parse_cards(hand.deck) != shuffled_deck(rules, key, number):
            raise BadProof(f"The seed and the contributions give another deck for hand {number}.")


def _key_of(proof: Proof, players: int) -> bytes:
    given = filter(None, proof.contributions)
    if len(proof.contributions) != players or not all(map(is_contribution, given)):
        raise BadProof(f"Each of {players} contributions must be empty or 32 hexadecimal digits.")
    if not _is_hex(proof.seed, SEED_BYTES):
        raise BadProof("The seed must be 64 hexadecimal digits.")
    seed = bytes.fromhex(proof.seed)
    if commitment_to(seed) != proof.commitment:
        raise BadProof("The seed is not the one whose hash was published before the deal.")
    return deal_key(seed, proof.contributions)


def _is_hex(text: str, size_bytes: int) -> bool:
    return len(text) == 2 * size_bytes and bool(re.fullmatch("[0-9a-f]*", text))
