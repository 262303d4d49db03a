"""Where each message of bus.proto and game_messages.py goes."""

import zlib

SHARDS = 256

BOT_DECISIONS = "bots.decide"
"""A `BotRequest`, to a queue group."""
BOT_REVIEWS = "bots.review"
"""A `CoachRequest`, to a queue group of its own."""
WALLET_RESULTS, LOBBY_RESULTS = "results.wallet", "results.lobby"
"""A `GameResult`, to a queue group. An answer confirms that it has been committed."""
SHARDS_FREED = "engine.freed"
"""Empty. Engines look for shards to lease at once."""
SITE_ASSETS = "site.assets"
"""The name of a hashed file of the page. Each gateway that has it answers with its bytes."""
TABLES_CHANGED = "tables.changed"
"""Empty. The list of open tables has changed."""
CAN_PLAYERS_CONNECT = "gateways.admitting"
"""Empty, and so is the answer of each gateway that has been admitting players for a while."""
INSTANCE_STATUS = "instances.status"
"""The subject on which every instance is to send its `InstanceStatus`."""


def shard_of(game_id: str) -> int:
    return zlib.crc32(game_id.encode()) % SHARDS


def shard_commands(shard: int) -> str:
    """A `GameCommand`."""
    return f"engine.shard.{shard}"


def engine_ping(engine_id: str) -> str:
    """Empty, and so is its answer."""
    return f"engine.ping.{engine_id}"


def game_commands(game_id: str) -> str:
    return shard_commands(shard_of(game_id))


def game_broadcasts(game_id: str) -> str:
    """A `GameBroadcast`."""
    return f"game.{game_id}"


def player_messages(player_id: str) -> str:
    """A `PlayerMessage`."""
    return f"player.{player_id}"
