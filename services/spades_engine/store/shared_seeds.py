"""The seeds that many games are dealt from. Each stays here while any of those could be played."""

import secrets

from sqlmodel import col, update

from spades_api.setup import DAILY, daily_closes_ms
from spades_engine.models import SharedSeed
from spades_rules.records.shuffle_proof import SEED_BYTES
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database
from spades_runtime.errors import Conflict


class SharedSeeds:
    """A `deal` is a `Setup.shared_deal`."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    async def get(self, deal: tuple[str, int]) -> SharedSeed:
        """The first game to ask draws it."""
        drawn = SharedSeed(series=deal[0], number=deal[1], seed=secrets.token_bytes(SEED_BYTES))
        async with self._database.statements() as session:
            await session.insert_if_new(drawn)
            return await session.get_one(SharedSeed, deal)

    async def check_unsealed(self, deal: tuple[str, int]) -> None:
        series, number = deal
        if series == DAILY:
            if self._clock.epoch_ms() < daily_closes_ms(number):
                raise Conflict(
                    "day_running", "A daily deal's cards are shown when its day is over."
                )
        elif (await self.get(deal)).sealed:
            raise Conflict(
                "round_running", "These cards are shown when every table has finished the round."
            )

    async def unseal(self, tournament_id: str, last_round: int) -> None:
        these = col(SharedSeed.series) == tournament_id, col(SharedSeed.number) <= last_round
        async with self._database.statements() as session:
            await session.exec(update(SharedSeed).where(*these).values(sealed=False))

    async def keep_experts_hands(self, deal: tuple[str, int], hands_json: str) -> str:
        """Returns those that stand, since another engine may have been first."""
        async with self._database.transaction() as session:
            shared = await session.get_one(SharedSeed, deal, with_for_update=True)
            shared.experts_hands_json = shared.experts_hands_json or hands_json
            return shared.experts_hands_json
