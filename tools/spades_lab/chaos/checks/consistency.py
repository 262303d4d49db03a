"""Compares what the clients saw with what was stored: moves, cards, seats and chips."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import msgspec

from spades_api import server_frames as frames
from spades_api.wallet import Reason
from spades_economy import Award, Outcome, award
from spades_lab.chaos.checks.violations import Violation, ViolationKind
from spades_lab.chaos.checks.visible_cards import cards_named, may_know
from spades_lab.chaos.recording.history import PlayerHistory
from spades_lab.chaos.recording.stored_data import StoredGame
from spades_rules import (
    Game,
    Record,
    events_between,
    parse_action,
    parse_cards,
    view_of,
)

_decode = msgspec.json.Decoder(frames.ServerFrame).decode


def check(
    games: Mapping[str, StoredGame], histories: Sequence[PlayerHistory], starting_chips: int
) -> list[Violation]:
    """A player is taken to have answered every turn promptly, unless they `misses_turns`."""
    by_player = {history.player_id: history for history in histories}
    awards: dict[str, Award] = {}
    violations = list(_check_seats(games, by_player))
    for game in games.values():
        if game.record is None:
            violations.append(
                Violation(ViolationKind.STALLED_GAMES, f"Game {game.id} never ended.")
            )
            continue
        positions = positions_of(game.record)
        forfeits = game.record.forfeits
        won = awards[game.id] = _award(game, positions[-1], forfeits)
        violations += _check_forfeits(game, positions[-1], forfeits, by_player)
        for seat, player_id in enumerate(game.player_ids):
            if player_id:
                history = by_player[player_id]
                violations += check_frames(
                    game.id,
                    positions,
                    seat,
                    [frame.text for frame in history.frames.get(game.id, [])],
                    won,
                    misses_turns=history.misses_turns,
                    forfeited=seat in forfeits,
                )
    played = defaultdict(list)
    for game in games.values():
        for player_id in set(game.player_ids):
            played[player_id].append(game)
    for history in histories:
        violations += _check_chips(history, played[history.player_id], awards, starting_chips)
        for game_id in (it for it in history.frames if it and it not in games):
            violations.append(
                Violation(ViolationKind.MOVES_LOST, f"Game {game_id} was seen but not stored.")
            )
    return violations


def positions_of(record: Record) -> list[Game]:
    """The game at each turn, a finished hand followed at once by the next deal."""
    game, positions = Game.new(record.rules, record.first_dealer, record.start), []
    for hand in record.hands:
        game = game.deal(parse_cards(hand.deck))
        for word in hand.actions.split():
            positions.append(game)
            game = game.act(parse_action(word))
    return [*positions, game]


def check_frames(
    game_id: str,
    positions: Sequence[Game],
    seat: int,
    texts: Sequence[bytes],
    won: Award,
    *,
    misses_turns: bool = False,
    forfeited: bool = False,
) -> Iterator[Violation]:
    where, turn, was_told = f"Seat {seat} of game {game_id}", 0, False
    for text in texts:
        frame = _decode(text)
        if isinstance(frame, frames.GameView | frames.Update):
            if not turn <= frame.turn < len(positions) or not _agrees(frame, positions, turn, seat):
                yield Violation(
                    ViolationKind.MOVES_LOST, f"{where} saw a turn {frame.turn} that is not stored."
                )
            turn = min(frame.turn, len(positions) - 1)
            if _is_marked_away(frame, seat) and not misses_turns:
                yield Violation(
                    ViolationKind.UNFAIR_TIMEOUTS, f"{where} was marked away on turn {turn}."
                )
        elif isinstance(frame, frames.Over):
            was_told = True
            if Award(frame.winners, frame.payouts) != won:
                yield Violation(
                    ViolationKind.MOVES_LOST, f"{where} was told a result that is not stored."
                )
        elif isinstance(frame, frames.GameLeft) and forfeited:
            was_told = True
        if leaked := cards_named(text) - may_know(positions[turn], seat):
            cards = " ".join(sorted(leaked))
            yield Violation(
                ViolationKind.CARDS_LEAKED, f"{where} was sent {cards} on turn {turn}.", len(leaked)
            )
    if not was_told:
        yield Violation(ViolationKind.STALLED_GAMES, f"{where} was never told the result.")


def _agrees(
    frame: frames.GameView | frames.Update, positions: Sequence[Game], last_turn: int, seat: int
) -> bool:
    if isinstance(frame, frames.GameView):
        return frame.view == view_of(positions[frame.turn], seat)
    of_cards = tuple(each for each in frame.events if not isinstance(each, frames.TableEvent))
    if frame.turn == last_turn:
        return not of_cards
    stored = events_between(positions[frame.turn - 1], positions[frame.turn], seat)
    return frame.turn == last_turn + 1 and of_cards == stored


def _is_marked_away(frame: frames.GameView | frames.Update, seat: int) -> bool:
    if isinstance(frame, frames.GameView):
        return frame.seats[seat].away
    return frames.SeatAway(seat) in frame.events


def _award(game: StoredGame, last: Game, forfeits: tuple[int, ...]) -> Award:
    humans = tuple(seat for seat, player_id in enumerate(game.player_ids) if player_id)
    return award(game.terms, Outcome(last.rules.sides, last.standing.scores, humans, forfeits))


def _check_forfeits(
    game: StoredGame, last: Game, forfeits: tuple[int, ...], by_player: Mapping[str, PlayerHistory]
) -> Iterator[Violation]:
    """The awards rest on the stored forfeits, so those must be what the players asked for."""
    for seat in forfeits:
        history = by_player.get(game.player_ids[seat])
        if not (history and _asked_to_leave_ms(game, history)):
            what = f"Seat {seat} of game {game.id} is stored as forfeited, but never asked to."
            yield Violation(ViolationKind.MOVES_LOST, what)
    humans_left = any(it and seat not in forfeits for seat, it in enumerate(game.player_ids))
    sides_left = sum(not set(side) <= set(forfeits) for side in last.rules.sides)
    if last.winners is None and humans_left and sides_left > 1:
        yield Violation(ViolationKind.MOVES_LOST, f"Game {game.id} ended before it was decided.")


def _check_seats(
    games: Mapping[str, StoredGame], by_player: Mapping[str, PlayerHistory]
) -> Iterator[Violation]:
    played = defaultdict(list)
    for game in sorted(games.values(), key=lambda game: game.created_ms):
        for player_id in filter(None, game.player_ids):
            played[player_id].append(game)
    for player_id, in_order in played.items():
        for first, second in itertools.pairwise(in_order):
            if not 0 < _left_ms(first, by_player[player_id]) <= second.created_ms:
                both = f"{first.id} and {second.id}"
                yield Violation(
                    ViolationKind.DOUBLE_SEATS, f"Player {player_id} sat in {both} at once."
                )


def _left_ms(game: StoredGame, history: PlayerHistory) -> int:
    """The earliest that the player can have been free to sit elsewhere, or 0 for never."""
    if game.record and game.player_ids.index(history.player_id) in game.record.forfeits:
        return _asked_to_leave_ms(game, history) or game.ended_ms
    return game.ended_ms


def _asked_to_leave_ms(game: StoredGame, history: PlayerHistory) -> int | None:
    withdrew_ms = history.withdrawals.get(game.tournament.id) if game.tournament else None
    return history.forfeits.get(game.id, withdrew_ms)


def _check_chips(
    history: PlayerHistory,
    played: Sequence[StoredGame],
    awards: Mapping[str, Award],
    starting_chips: int,
) -> Iterator[Violation]:
    player_id = history.player_id
    due: dict[str | None, int] = {}
    for game in played:
        seat = game.player_ids.index(player_id)
        payout = awards[game.id].payouts[seat] if game.id in awards else 0
        due[game.id] = payout - game.terms.entry
    moved = defaultdict[str | None, int](int)
    for line in history.statement:
        if line.reason is not Reason.STARTING_CHIPS and not line.tournament:
            moved[line.game] += line.chips
    for game_id in due.keys() | moved.keys():
        if off := moved[game_id] - due.get(game_id, 0):
            what = f"Player {player_id} is {off:+} chips off in game {game_id}."
            yield Violation(ViolationKind.CHIPS_DRIFT, what, abs(off))
    in_tournaments = sum(line.chips for line in history.statement if line.tournament)
    if off := history.chips - starting_chips - sum(moved.values()) - in_tournaments:
        what = f"Player {player_id} has {off:+} chips that the statement doesn't explain."
        yield Violation(ViolationKind.CHIPS_DRIFT, what, abs(off))
