"""When the host's role passes on."""

from spades_ai import Level
from spades_api.players import Avatar, Player
from spades_api.setup import Setup
from spades_economy import Terms
from spades_lobby.tables.hosted_table import HostedTable
from spades_rules import Rules


def table_of(names, private=False):
    """The first is the host, `*` is a bot and `-` an empty seat."""
    setup = Setup(Rules.of("solo"), Terms(0, 0, 0, 0, 0), 15, private, Level.EASY)
    table = HostedTable("CODE", setup, [None] * 4)
    for seat, name in enumerate(names):
        if name == "*":
            table.fill(names[0], seat)
        elif name != "-":
            table.sit(Player(name, name, Avatar.FOX, bot=False), seat, now_ms=1)
    return table


def hosts_at(table, seconds, absent=""):
    hosts = ""
    for second in seconds:
        table.update_presence({it: it not in absent for it in table.humans}, 1000 * (1 + second))
        hosts += table.host_id
    return hosts


def test_the_role_goes_round_a_full_table_a_minute_at_a_time():
    assert hosts_at(table_of("a*bc"), [0, 59, 60, 62, 122, 124, 184]) == "aabbcca"


def test_an_absent_host_gives_way_after_a_minute_and_keeps_the_seat():
    table = table_of("ab--")
    assert hosts_at(table, [0, 59, 60], absent="a") == "aab"
    assert "a" in table.humans


def test_a_host_may_wait_for_friends_for_ever_but_keep_strangers_waiting_only_three_minutes():
    assert hosts_at(table_of("ab*-", private=True), [0, 500]) == "aa"
    assert hosts_at(table_of("ab*-"), [0, 179, 180]) == "aab"


def test_taking_a_bot_out_and_in_again_does_not_hold_a_public_table():
    table = table_of("ab**")
    for second in range(0, 180, 30):
        table.clear("a", 3)
        hosts_at(table, [second])
        table.fill("a", 3)
    assert hosts_at(table, [180]) == "b"


def test_whoever_made_the_table_cannot_be_barred_from_it():
    table = table_of("ab**")
    hosts_at(table, [0, 60])
    table.clear("b", 0)
    table.sit(Player("a", "a", Avatar.FOX, bot=False), None, now_ms=1)
    assert "a" in table.humans


def test_the_role_passes_only_to_a_person_who_is_there():
    assert hosts_at(table_of("a***"), [0, 500]) == "aa"
    assert hosts_at(table_of("abc*"), [0, 60], absent="b") == "ac"


def test_changing_seats_does_not_give_a_host_another_minute():
    table = table_of("ab**")
    hosts_at(table, [0])
    table.sit(table.seats[0].player, None, now_ms=59_000)
    assert hosts_at(table, [60]) == "b"
