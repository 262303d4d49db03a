from spades_ai import Level, standard
from spades_api.players import Avatar, Player
from spades_api.tables import Setup
from spades_economy import Terms
from spades_engine.position import Charter, Position, Step, StepKind
from spades_rules import Rules, view_of


def test_a_game_without_its_old_cards_plays_and_looks_the_same():
    rules = Rules.of("cutthroat", players=2, hand_limit=3, target=1000)
    players = tuple(Player(name, name, Avatar.FOX, bot=False) for name in ("ann", "bo"))
    setup = Setup(rules, Terms(0, 0, 0, 0, 0), 15, private=False, bot_level=Level.EASY)
    charter = Charter("game", setup, players, None, None, seed=bytes(32))
    whole = short = Position.dealt(charter, Step(StepKind.DEAL, 0, ","))
    while not whole.is_over:
        view = view_of(whole.game, whole.to_act)
        assert view_of(short.game, short.to_act) == view
        step = Step(StepKind.ACT, whole.to_act, standard.decide(view))
        whole, short = whole.after(step), short.after(step).abridged()

    assert [len(hand.deck) for hand in short.game.hands] == [0, 0, 52]
    assert (short.outcome, short.feats) == (whole.outcome, whole.feats)
    assert short.action_on(0) == whole.action_on(0)
