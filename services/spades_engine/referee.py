"""Turns what a player asks for into a step, nothing, or a refusal."""

from spades_engine.position import Position, Step, StepKind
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
    if position.pause:
        raise Conflict("paused", "The game is paused. Resume it first.")
    return Step(StepKind.ACT, seat, action)


def judge_back(position: Position, seat: int) -> Step | None:
    return Step(StepKind.BACK, seat) if seat in position.away else None


def judge_pause(position: Position, seat: int, now_ms: int) -> Step | None:
    if not position.charter.setup.private:
        raise Forbidden("not_private", "Only a game at a private table can be paused.")
    return None if position.pause else Step(StepKind.PAUSE, seat, str(now_ms + LONGEST_PAUSE_MS))


def judge_resume(position: Position, seat: int) -> Step | None:
    return Step(StepKind.RESUME, seat) if position.pause else None


def check_hint(position: Position, seat: int) -> None:
    if position.charter.setup.terms.entry:
        raise Forbidden("not_free", "Hints are for free tables.")
    if seat != position.game.to_act:
        raise Conflict("not_your_turn", "Ask for a hint on your own turn.")


def _read(word: str) -> Action:
    try:
        return parse_action(word)
    except BadNotation as error:
        raise Invalid("bad_action", str(error)) from error
