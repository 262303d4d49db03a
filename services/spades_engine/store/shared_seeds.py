"""The seeds that a duplicate tournament's tables share. Each stays here while it is sealed."""

import secrets

from sqlmodel import col, update

from spades_api.setup import TournamentRound
from spades_engine.models import SharedSeed
from spades_rules.shuffle_proof import SEED_BYTES
from spades_runtime.db.database import Database


class SharedSeeds:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def seed_of(self, of: TournamentRound) -> bytes:
        """The first table to ask draws it."""
        drawn = SharedSeed(
            tournament_id=of.id, round=of.round, seed=secrets.token_bytes(SEED_BYTES)
        )
        async with self._database.statements() as session:
            await session.insert_if_new(drawn)
            return (await session.get_one(SharedSeed, (of.id, of.round))).seed

    async def is_sealed(self, of: TournamentRound) -> bool:
        async with self._database.statements() as session:
            return (await session.get_one(SharedSeed, (of.id, of.round))).sealed

    async def unseal(self, tournament_id: str, last_round: int) -> None:
        these = col(SharedSeed.tournament_id) == tournament_id, col(SharedSeed.round) <= last_round
        async with self._database.statements() as session:
            await session.exec(update(SharedSeed).where(*these).values(sealed=False))
