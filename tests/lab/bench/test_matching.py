from spades_lab.bench.matching import simulate


def test_on_a_busy_server_matching_by_rating_halves_the_gaps_and_needs_no_bots():
    in_order, by_rating = (simulate(600, by_rating=it, players=1000) for it in (False, True))
    assert by_rating["gap"] < in_order["gap"] / 2
    assert by_rating["teams"] < in_order["teams"] / 2
    assert by_rating["bot_seats_percent"] == 0
