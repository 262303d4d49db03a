"""Whether a decision was a mistake, by more than the search's own noise."""

from spades_ai import expert
from spades_api.reviews import Remark
from spades_rules import View

MIN_MARGIN, MIN_STANDARD_ERRORS = 0.01, 3
_CHOOSING_SEED, _MEASURING_SEED = 1, 2
_MIN_EFFORT = 0.25  # With fewer deals, the error itself can't be trusted.


def find_mistake(view: View, chose: str, effort: float = 1) -> Remark | None:
    effort = max(_MIN_EFFORT, effort)
    better = expert.decide(view, _CHOOSING_SEED, effort=effort).action
    if better == chose:
        return None
    # On fresh deals: the deals that picked the better action are biased in its favour.
    evaluations = expert.evaluate(view, _MEASURING_SEED, effort=effort)
    by_action = {str(each.action): each for each in evaluations}
    best = by_action[better]

    def gap(action: str) -> tuple[float, float]:
        # Each error is that of a gap to the best action, so their sum bounds this gap's.
        return best.win_chance - by_action[action].win_chance, best.error + by_action[action].error

    margin, error = gap(chose)
    if margin < max(MIN_MARGIN, MIN_STANDARD_ERRORS * error):
        return None
    as_good = tuple(
        it for it in by_action if gap(it)[0] <= min(margin / 2, max(MIN_MARGIN, gap(it)[1]))
    )
    return Remark(view, chose, better, round(margin, 4), round(error, 4), as_good)
