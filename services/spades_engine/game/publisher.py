"""What a game sends on the bus: broadcasts, answers, refusals, and commands to its owner."""

from spades_engine.game import frames
from spades_engine.game.inbox import Request
from spades_engine.game_state import GameState
from spades_proto import subjects
from spades_proto.game_messages import CommandKind, GameBroadcast, GameCommand, pack
from spades_proto.v2.bus_pb2 import CommandReply
from spades_runtime.bus.interface import Bus
from spades_runtime.errors import Forbidden, Refusal
from spades_runtime.rpc.refusals import raise_if_refused, refusal_message

_ANSWER_SECONDS = 3


class Publisher:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus

    async def broadcast(self, broadcast: GameBroadcast) -> None:
        """To every gateway that has a player or a spectator of the game."""
        await self._bus.publish(subjects.game_broadcasts(broadcast.game_id), pack(broadcast))

    async def send_command(self, command: GameCommand) -> None:
        """To whichever engine owns the game."""
        await self._bus.publish(subjects.game_commands(command.game_id), pack(command))

    async def request(self, command: GameCommand) -> None:
        """Waits for the game's owner to carry the command out, or raises its refusal."""
        subject = subjects.game_commands(command.game_id)
        answer = await self._bus.request(subject, pack(command), timeout=_ANSWER_SECONDS)
        raise_if_refused(CommandReply.FromString(answer).refusal)

    async def answer(self, request: Request, answer: CommandReply) -> None:
        await self._bus.answer(request.message, answer.SerializeToString())

    async def refuse(self, request: Request, refusal: Refusal, quiet_ms: int = 0) -> None:
        """`quiet_ms` is how long the gateway should wait before it asks again."""
        if request.message.reply:
            await self.answer(request, CommandReply(refusal=refusal_message(refusal)))
        else:
            await self.broadcast(frames.error(refusal, request.command, quiet_ms))

    async def answer_unseated(self, request: Request, state: GameState | None) -> None:
        """For someone who has no seat in a running game, or has given it up."""
        command = request.command
        if state and _is_done_already(command, state):
            await self.answer(request, CommandReply())
        elif request.message.reply:
            no_seat = Forbidden("no_seat", "You have no seat in such a running game.")
            await self.refuse(request, no_seat)
        else:
            await self.broadcast(frames.game_left(command.game_id, command.player_id))


def _is_done_already(command: GameCommand, state: GameState) -> bool:
    if command.kind is CommandKind.END:
        return state.was_ended and command.player_id in state.seats_by_player
    return command.kind is CommandKind.FORFEIT and state.has_forfeited(command.player_id)
