from spades_rules import Rules, score_side
from spades_rules.scoring import winning_seats


def test_a_made_contract_scores_ten_a_trick_and_one_for_each_bag():
    score = score_side(bids=["3", "4"], tricks=[5, 4])
    assert (score.points, score.bags) == (72, 2)


def test_a_missed_contract_costs_ten_a_trick_and_takes_no_bags():
    score = score_side(bids=["3", "4"], tricks=[5, 1])
    assert (score.points, score.bags) == (-70, 0)


def test_a_nil_bidders_tricks_do_not_help_the_partner():
    score = score_side(bids=["nil", "5"], tricks=[2, 4])
    assert (score.points, score.bags) == (-150, 2)


def test_each_nil_is_scored_by_itself():
    assert score_side(bids=["blind", "nil"], tricks=[0, 1]).points == 100


def test_each_full_ten_bags_costs_a_hundred_and_the_rest_carry_on():
    score = score_side(bids=["1"], tricks=[13], bags=9)
    assert (score.points, score.bags) == (10 + 12 - 200, 1)


def test_a_tied_lead_plays_on():
    assert winning_seats(Rules.of("pairs"), scores=(320, 320), hands_played=5) is None


def test_at_the_hand_limit_tied_sides_all_win():
    rules = Rules.of("solo", hand_limit=2)
    assert winning_seats(rules, scores=(40, 90, -10, 90), hands_played=2) == (1, 3)
