"""Game records: writing one, and replaying one."""

from dataclasses import dataclass

from spades_rules.errors import BadRecord, GameOver, IllegalAction, RulesError
from spades_rules.game import Game
from spades_rules.notation import parse_action, parse_cards, split_words
from spades_rules.rules import Rules
from spades_rules.scoring import Standing

RECORD_FORMATS = (1, 2)


@dataclass(frozen=True, slots=True)
class HandRecord:
    """The deck, top first, and every decision in order."""

    deck: str
    actions: str


@dataclass(frozen=True)
class Record:
    format: int
    rules: Rules
    first_dealer: int
    start: Standing
    hands: tuple[HandRecord, ...]


class ReplayError(RulesError):
    """A rule that a record breaks, and where. Hands and actions count from 1."""

    def __init__(self, cause: RulesError, hand: int, action: int | None = None) -> None:
        super().__init__(str(cause))
        self.cause, self.hand, self.action = cause, hand, action


def format_of(rules: Rules) -> int:
    """A reader of format 1 would ignore a house rule, and score the game wrongly."""
    return 2 if rules.house_rules else 1


def record_of(game: Game) -> Record:
    hands = (HandRecord(" ".join(hand.deck), " ".join(hand.actions)) for hand in game.hands)
    return Record(format_of(game.rules), game.rules, game.first_dealer, game.start, tuple(hands))


def replay(record: Record) -> Game:
    """Raises `ReplayError` for a broken rule and `BadRecord` for anything else."""
    game = Game.new(record.rules, record.first_dealer, record.start)
    for number, hand in enumerate(record.hands, 1):
        game = _deal(game, hand.deck, number)
        for index, word in enumerate(split_words(hand.actions), 1):
            try:
                game = game.act(parse_action(word, record.rules.tricks))
            except IllegalAction as error:
                raise ReplayError(error, number, index) from error
            except BadRecord as error:
                raise BadRecord(f"Hand {number}, action {index}: {error}") from error
    return game


def _deal(game: Game, deck: str, number: int) -> Game:
    if game.to_act is not None:
        raise BadRecord(f"Hand {number - 1} is unfinished, but only the last hand may be.")
    try:
        return game.deal(parse_cards(deck))
    except GameOver as error:
        raise ReplayError(error, number) from error
    except BadRecord as error:
        raise BadRecord(f"Hand {number}: {error}") from error
