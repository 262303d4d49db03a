"""Checks that a player has unlocked a card back, felt or face before they use it."""

from spades_economy import Item
from spades_proto import stubs
from spades_proto.v2.wallet_pb2 import GetRewardsRequest
from spades_runtime.errors import Forbidden


async def check_unlocked(wallet: stubs.Wallet, player_id: str, *choices: str | None) -> None:
    """Of the choices, those that cost gems must be the player's."""
    if wanted := set(Item).intersection(choices):
        reply = await wallet.GetRewards(GetRewardsRequest(player_id=player_id))
        if not wanted.issubset(reply.unlocked):
            raise Forbidden("item_locked", "Unlock that with gems first.")
