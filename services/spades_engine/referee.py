"""Turns what a player asks for into a step, nothing, or a refusal."""

from spades_engine.position import PAUSES_FOR_A_PLAYER, Position, Step, StepKind
from spades_rules import Action, BadNotation, parse_action
from spades_runtime.errors import Conflict, Forbidden, Invalid

LONGEST_PAUSE_MS = 5 * 60_000


def judge_act(position: Position, seat: int, turn: int, word: str) -> Step | None:
    """None for an action that has been taken already: a double click, or a resend.

    Whether the rules allow the action shows when the step is taken.
    """
    game, action = position.game, _read(word)
    if turn < game.turn and position.action_on(turn) == action:
        return None
    if turn != game.turn:
        raise Conflict("stale_turn", f"That was for another turn; this is turn {game.turn}.")
    if seat != game.to_act:
        raise Conflict("not_your_turn", "It is not your turn.")
    if position.has_expired:
        raise Conflict("stale_turn", "Your time ran out, so this turn is being played for you.")
    if position.pause:
        raise Conflict("paused", "The game is paused. Resume it first.")
    return Step(StepKind.ACT, seat, action)


def judge_back(position: Position, seat: int) -> Step | None:
    return Step(StepKind.BACK, seat) if seat in position.away else None


def judge_pause(position: Position, seat: int, now_ms: int, idle_in_ms: int) -> Step | None:
    charter = position.charter
    if not (charter.setup.private or charter.is_practice):
        raise Forbidden("not_private", "Only a game at a private table can be paused.")
    if position.pause:
        return None
    if position.pauses_left(seat) == 0:
        raise Conflict(
            "no_pauses_left", f"You have used your {PAUSES_FOR_A_PLAYER} pauses for this game."
        )
    length_ms = idle_in_ms if charter.is_practice else LONGEST_PAUSE_MS
    return Step(StepKind.PAUSE, seat, str(now_ms + length_ms))


def judge_resume(position: Position, seat: int) -> Step | None:
    return Step(StepKind.RESUME, seat) if position.pause else None


def judge_end(position: Position, seat: int) -> Step:
    if not position.is_decided:
        raise Conflict("not_decided", "You can end a game only when all the others have forfeited.")
    return Step(StepKind.END, seat)


def check_hint(position: Position, seat: int) -> None:
    if position.charter.setup.terms.entry:
        raise Forbidden("not_free", "Hints are for free tables.")
    if not position.charter.allows_hints(seat):
        raise Forbidden("no_hints", "Against other people, hints need the host's permission.")
    if seat != position.game.to_act:
        raise Conflict("not_your_turn", "Ask for a hint on your own turn.")


def _read(word: str) -> Action:
    try:
        return parse_action(word)
    except BadNotation as error:
        raise Invalid("bad_action", str(error)) from error
