import pytest

from spades_lobby.ratings.skill_model import BOT, NEWCOMER, Skill, skill_after

PAIRS, ALONE = ((0, 2), (1, 3)), ((0,), (1,), (2,), (3,))
STRONG, WEAK = Skill(40, 2), Skill(10, 2)


def changes(skills, sides, winners):
    return [
        skill_after(seat, skills, sides, winners).rating - skill.rating
        for seat, skill in enumerate(skills)
    ]


def test_newcomers_start_at_1500_and_winners_gain_what_losers_lose():
    assert NEWCOMER.rating == 1500
    assert changes([NEWCOMER] * 4, PAIRS, winners=(0, 2)) == [79, -79, 79, -79]


def test_beating_the_strong_is_worth_more_than_beating_the_weak():
    upset, *_ = changes([NEWCOMER, STRONG, BOT, STRONG], PAIRS, (0, 2))
    expected, *_ = changes([NEWCOMER, WEAK, BOT, WEAK], PAIRS, (0, 2))
    assert upset > expected > 0


def test_a_loss_in_strong_company_is_still_a_loss():
    assert changes([NEWCOMER, BOT, STRONG, STRONG], ALONE, winners=(1,))[0] < 0


@pytest.mark.parametrize("winners", [(2,), ()])
def test_a_forfeit_is_a_loss_whether_the_partner_wins_or_nobody_does(winners):
    assert changes([NEWCOMER] * 4, PAIRS, winners)[0] == -79


def test_a_game_that_everyone_won_changes_nothing():
    assert changes([NEWCOMER] * 4, PAIRS, winners=(0, 1, 2, 3)) == [0] * 4


def test_leaving_three_bots_costs_no_more_than_losing_to_one():
    skills = [NEWCOMER, BOT, BOT, BOT]
    assert changes(skills, ALONE, winners=())[0] == changes(skills, ALONE, winners=(2,))[0]
