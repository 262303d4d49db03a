"""Checks a player's command, and turns it into a step, nothing, or a refusal."""

from spades_engine.game_state import PAUSES_FOR_A_PLAYER, GameState
from spades_engine.steps import Step, StepKind
from spades_rules import Action, BadNotation, Phase, parse_action
from spades_rules.sure_tricks import takes_the_rest
from spades_runtime.errors import Conflict, Forbidden, Invalid

LONGEST_PAUSE_MS = 5 * 60_000


def judge_act(state: GameState, seat: int, turn: int, text: str) -> Step | None:
    """None for an action that has been taken already: a double click, or a resend.

    Whether the rules allow the action shows when the step is taken.
    """
    game, action = state.game, _parse(text, state.game.rules.tricks)
    if turn < game.turn and state.action_on(turn, seat) == action:
        return None
    if turn != game.turn:
        raise Conflict("stale_turn", f"That was for another turn; this is turn {game.turn}.")
    if seat != game.to_act:
        raise Conflict("not_your_turn", "It is not your turn.")
    if state.is_played_by_a_bot(seat):
        raise Conflict("not_your_turn", "The bot finishes this hand. You play from the next.")
    if state.has_expired:
        raise Conflict("stale_turn", "Your time ran out, so this turn is being played for you.")
    if state.pause:
        raise Conflict("paused", "The game is paused. Resume it first.")
    return Step(StepKind.ACT, seat, action)


def judge_back(state: GameState, seat: int) -> Step | None:
    return Step(StepKind.BACK, seat) if seat in state.away else None


def judge_pause(state: GameState, seat: int, now_ms: int, idle_in_ms: int) -> Step | None:
    info = state.info
    if info.setup.tournament:
        raise Forbidden("not_private", "A tournament's game can't be paused.")
    if not (info.setup.private or info.is_practice):
        raise Forbidden("not_private", "Only a game at a private table can be paused.")
    if state.pause:
        return None
    if state.pauses_left(seat) == 0:
        raise Conflict(
            "no_pauses_left", f"You have used your {PAUSES_FOR_A_PLAYER} pauses for this game."
        )
    length_ms = idle_in_ms if info.is_practice else LONGEST_PAUSE_MS
    return Step(StepKind.PAUSE, seat, str(now_ms + length_ms))


def judge_resume(state: GameState, seat: int) -> Step | None:
    if state.pause and state.is_played_by_a_bot(seat):
        raise Conflict("paused", "The game was paused before you came, so you can't resume it.")
    return Step(StepKind.RESUME, seat) if state.pause else None


def judge_end(state: GameState, seat: int) -> Step:
    if not state.is_decided:
        raise Conflict("not_decided", "You can end a game only when all the others have forfeited.")
    return Step(StepKind.END, seat)


def judge_take_back(state: GameState, seat: int, known_count: str) -> Step | None:
    """To the seat's last real choice. Not into a draft, or a deal's check would see two."""
    if not state.info.allows_taking_back:
        raise Forbidden("not_practice", "Only practice with no clock lets you take a move back.")
    if known_count != str(state.taken_back):
        return None
    if state.pause:
        raise Conflict("paused", "The game is paused. Resume it first.")
    own = [
        it.turn
        for it in state.game.positions_in_hand()
        if it.to_act == seat
        and len(it.legal) > 1
        and it.hand.phase not in (Phase.BLIND, Phase.DRAFT)
    ]
    if not own:
        raise Conflict("nothing_to_take_back", "You have made no choice in this hand yet.")
    return Step(StepKind.TAKE_BACK, seat, str(own[-1]))


def judge_play_out(state: GameState, seat: int, turn: int) -> Step | None:
    """The seat's own next card, after which no choice matters."""
    if turn < state.game.turn:
        return None
    if seat != state.game.to_act or not takes_the_rest(state.game.hand):
        raise Conflict("not_sure", "You are not on lead with only winning cards.")
    return judge_act(state, seat, turn, state.game.legal[0])


def check_hint(state: GameState, seat: int) -> None:
    if state.info.setup.tournament or state.info.setup.daily:
        raise Forbidden("no_hints", "Tournaments and the daily deal have no hints.")
    if state.info.setup.terms.entry:
        raise Forbidden("not_free", "Hints are for free tables.")
    if not state.info.allows_hints(seat):
        raise Forbidden("no_hints", "Against other people, hints need the host's permission.")
    if seat != state.game.to_act:
        raise Conflict("not_your_turn", "Ask for a hint on your own turn.")


def _parse(text: str, highest_bid: int) -> Action:
    try:
        return parse_action(text, highest_bid)
    except BadNotation as error:
        raise Invalid("bad_action", str(error)) from error
