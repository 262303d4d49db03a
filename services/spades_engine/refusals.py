"""How a game says no: to a request in its reply, and to a socket in the game's news."""

from spades_engine import news
from spades_engine.inbox import Asked
from spades_engine.position import Position
from spades_engine.workshop import Workshop
from spades_proto.moves import Ask, GameCommand
from spades_proto.v2.answer_pb2 import Answer
from spades_runtime.errors import Forbidden, Refusal
from spades_runtime.rpc.answers import refusing


async def refuse(shop: Workshop, asked: Asked, refusal: Refusal, quiet_ms: int = 0) -> None:
    """`quiet_ms` is how long it is no use for the gateway to ask again."""
    command = asked.command
    if asked.message.reply:
        await asked.answer(shop.bus, refusing(refusal))
    else:
        await shop.tell(news.refusal_news(refusal, command, quiet_ms))


async def turn_away(shop: Workshop, asked: Asked, position: Position | None) -> None:
    """For someone who has no seat in a running game, or has given it up."""
    command = asked.command
    if position and _is_done_already(command, position):
        await asked.answer(shop.bus, Answer())
    elif asked.message.reply:
        await refuse(shop, asked, Forbidden("no_seat", "You have no seat in such a running game."))
    else:
        await shop.tell(news.dismissal_news(command.game_id, command.player_id))


def _is_done_already(command: GameCommand, position: Position) -> bool:
    if command.ask is Ask.END:
        return position.was_ended and command.player_id in position.seats_by_player
    return command.ask is Ask.FORFEIT and position.has_forfeited(command.player_id)
