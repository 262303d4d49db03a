import time

from spades_ai import expert
from spades_rules import Game, Rules, view_of

game = Game.from_seed(Rules.of("pairs"), b"any bytes")
view, seed = view_of(game, game.to_act), 1
expert.warm_up()
decision = expert.decide(view, seed, effort=1.0, deadline=time.monotonic() + 0.5)
print(decision.action, decision.cut_short)

for action, win_chance, error in expert.evaluate(view, seed):  # every legal action, best first
    print(action, win_chance, error)
