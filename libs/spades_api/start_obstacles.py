"""Why a player was left out of a game that was about to start, and how they are told."""

from spades_economy.open_enum import OpenEnum


class Obstacle(OpenEnum):
    SEATED = "seated"
    NOT_CONNECTED = "not_connected"
    NOT_ENOUGH_CHIPS = "not_enough_chips"
    MAINTENANCE = "maintenance"
    STAKE_LIMIT = "stake_limit"
    CANCELLED = "cancelled"
    BLOCKED = "blocked"

    @property
    def message(self) -> str:
        return _MESSAGES.get(self, "Your game could not start. Nothing was charged.")


_MESSAGES = {
    Obstacle.BLOCKED: "You were matched with a player whom you had just blocked. Queue again.",
    Obstacle.CANCELLED: "You have left the queue.",
    Obstacle.SEATED: "You already have a seat at a table. Leave it first.",
    Obstacle.NOT_CONNECTED: "You were not connected, so you left the queue. Nothing was charged.",
    Obstacle.NOT_ENOUGH_CHIPS: "You no longer have the chips for the entry.",
    Obstacle.MAINTENANCE: "New games are stopped for maintenance. Nothing was charged.",
    Obstacle.STAKE_LIMIT: "You have won many chips from new players this week. Play them for free.",
}
