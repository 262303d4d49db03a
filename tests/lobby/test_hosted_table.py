"""When the host's role passes on."""

from spades_ai import Level
from spades_api.players import Avatar, Player
from spades_api.tables import Setup
from spades_economy import Terms
from spades_lobby.tables.hosted_table import HostedTable
from spades_rules import Rules


def table_of(names):
    """The first is the host, `*` is a bot and `-` an empty seat."""
    setup = Setup(Rules.of("solo"), Terms(0, 0, 0, 0, 0), 15, False, Level.EASY)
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
        table.take_attendance({it: it not in absent for it in table.humans}, 1000 * (1 + second))
        hosts += table.host_id
    return hosts


def test_the_role_goes_round_a_full_table_a_minute_at_a_time():
    assert hosts_at(table_of("a*bc"), [0, 59, 60, 62, 122, 124, 184]) == "aabbcca"


def test_an_absent_host_gives_way_after_a_minute_and_keeps_the_seat():
    table = table_of("ab--")
    assert hosts_at(table, [0, 59, 60], absent="a") == "aab"
    assert "a" in table.humans


def test_a_host_who_is_waiting_for_players_stays_the_host():
    assert hosts_at(table_of("ab*-"), [0, 500]) == "aa"


def test_the_role_passes_only_to_a_person_who_is_there():
    assert hosts_at(table_of("a***"), [0, 500]) == "aa"
    assert hosts_at(table_of("abc*"), [0, 60], absent="b") == "ac"


def test_changing_seats_does_not_give_a_host_another_minute():
    table = table_of("ab**")
    hosts_at(table, [0])
    table.sit(table.chairs[0].player, None, now_ms=59_000)
    assert hosts_at(table, [60]) == "b"
