import re

import pytest

from spades_matchmaker.grouping import ready_tables, seat_units, units_of
from spades_matchmaker.models import StoredTicket


def seated(queue, seats=4):
    """In order of arrival. A shared capital is a party, `a@x` is from x, and `a!b` has left b."""
    tickets = []
    for number, word in enumerate(queue.split()):
        name, address, left = re.fullmatch(r"(\w+)(?:@(\w))?(?:!(\w))?", word).groups()
        tickets.append(
            StoredTicket(
                id=name,
                player_id=name,
                party=name[0] if name[0].isupper() else None,
                queued_ms=number,
                address=address,
                left_partner_ids=left,
            )
        )
    tables = seat_units(units_of(tickets), seats)
    return [" ".join(ticket.id if ticket else "-" for ticket in table) for table in tables]


@pytest.mark.parametrize(
    ("queue", "tables"),
    [
        ("a b c d e", ["a c b d", "e - - -"]),
        ("a P1 b P2", ["P1 a P2 b"]),
        ("P1 Q1 P2 Q2", ["P1 Q1 P2 Q2"]),
        ("a b c P1 P2 d", ["a c b d", "P1 - P2 -"]),
        ("P1 a", ["a - - -"]),
    ],
)
def test_the_longest_wait_is_seated_first_and_friends_sit_as_partners(queue, tables):
    assert seated(queue) == tables


@pytest.mark.parametrize(
    ("queue", "tables"),
    [
        ("a@x b@x c@y d", ["a d c -", "b - - -"]),
        ("P1@x P2@x a@x b", ["P1 b P2 -", "a - - -"]),
        ("a!b b", ["a - - -", "b - - -"]),
        ("b c a!b", ["b - c -", "a - - -"]),
    ],
)
def test_strangers_from_one_address_and_a_partner_who_was_left_are_kept_apart(queue, tables):
    assert seated(queue) == tables


def test_two_players_face_each_other():
    assert seated("a b c", seats=2) == ["a b", "c -"]


def ready(ratings, waited_seconds, seats=4):
    """The ratings by seat, at each table that starts once all these have waited so long."""
    tickets = [
        StoredTicket(id=str(number), player_id=str(number), queued_ms=0, rating=rating)
        for number, rating in enumerate(ratings)
    ]
    tables = ready_tables(units_of(tickets), seats, round(1000 * waited_seconds), fill_ms=8000)
    return [[ticket and ticket.rating for ticket in table] for table in tables]


def test_where_there_is_a_choice_the_like_sit_together_at_once():
    assert ready([1200, 1800, 1210, 1790], 0, seats=2) == [[1200, 1210], [1800, 1790]]


@pytest.mark.parametrize(("gap", "seconds"), [(180, 1), (420, 4), (2000, 5)])
def test_a_wider_gap_is_allowed_as_the_wait_grows(gap, seconds):
    assert ready([1000, 1000 + gap], seconds - 0.1, seats=2) == []
    assert ready([1000, 1000 + gap], seconds, seats=2) == [[1000, 1000 + gap]]


def test_the_teams_are_as_even_as_they_can_be():
    assert ready([1800, 1700, 1300, 1200], 5) == [[1800, 1700, 1200, 1300]]


def test_bots_come_only_after_the_whole_wait():
    assert (ready([1500], 7.9), ready([1500], 8)) == ([], [[1500, None, None, None]])
