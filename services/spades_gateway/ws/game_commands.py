"""The command to the engine that each of a player's frames stands for, moves aside."""

from spades_api import client_frames as frames
from spades_gateway.ws.game_sync import GameSync
from spades_proto.game_messages import CommandKind, GameCommand
from spades_rules.records.shuffle_proof import is_contribution
from spades_runtime.errors import Invalid

_LARGEST_TURN = 10**9


def command_for(sync: GameSync, frame: frames.GameFrame) -> GameCommand:  # noqa: C901 (a case each)
    match frame:
        case frames.Contribute():
            if not is_contribution(randomness := frame.randomness.strip().lower()):
                raise Invalid("bad_frame", "`randomness` must be 32 hexadecimal digits.")
            return sync.command(CommandKind.CONTRIBUTE, randomness)
        case frames.Back():
            return sync.command(CommandKind.BACK)
        case frames.PauseGame():
            return sync.command(CommandKind.PAUSE)
        case frames.ResumeGame():
            return sync.command(CommandKind.RESUME)
        case frames.Ready():
            return sync.command(CommandKind.READY, str(frame.hand))
        case frames.SetSpeed():
            return sync.command(CommandKind.SPEED, frame.speed)
        case frames.PlayOut():
            check_turn(frame.turn)
            return sync.command(CommandKind.PLAY_OUT, turn=frame.turn)
        case frames.TakeBack():
            return sync.command(CommandKind.TAKE_BACK, str(frame.taken_back))
        case frames.Talk():
            return sync.command(CommandKind.TALK, frame.say)


def check_turn(turn: int) -> None:
    if not 0 <= turn < _LARGEST_TURN:
        raise Invalid("bad_frame", "`turn` must come from the last view or update.")
