import codecs
import re
from dataclasses import astuple
from importlib.resources import files

import pytest

from spades_rules import Rules
from spades_runtime.errors import CannotStart, Refusal
from spades_wallet.prices import load_economy, price_list, quote_queue, quote_table

ECONOMY = load_economy(None)
TEXT = (files("spades_wallet") / "economy.toml").read_text()
GAMES = Rules.of("pairs"), Rules.of("solo"), *(Rules.of("cutthroat", players=n) for n in (2, 3))
RICH = 10**13

TIERS = [
    (500, 15, 850, 1_700, 850, 1_275),
    (2_000, 13, 3_480, 6_960, 3_480, 5_220),
    (10_000, 12, 17_600, 35_200, 17_600, 26_400),
    (30_000, 10, 54_000, 108_000, 54_000, 81_000),
    (100_000, 9, 182_000, 364_000, 182_000, 273_000),
    (500_000, 8, 920_000, 1_840_000, 920_000, 1_380_000),
    (1_000_000, 6, 1_880_000, 3_760_000, 1_880_000, 2_820_000),
    (5_000_000, 5, 9_500_000, 19_000_000, 9_500_000, 14_250_000),
]
QUEUES = [
    ("pairs-6k", "pairs", 4, 300, 6_000, 10_800),
    ("pairs-9k", "pairs", 4, 300, 9_000, 16_200),
    ("pairs-20k", "pairs", 4, 300, 20_000, 36_000),
    ("pairs-50k", "pairs", 4, 300, 50_000, 90_000),
    ("solo-5k", "solo", 4, 300, 5_000, 18_000),
    ("solo-10k", "solo", 4, 300, 10_000, 36_000),
    ("solo-20k", "solo", 4, 300, 20_000, 72_000),
    ("cutthroat4-5k", "cutthroat", 4, 500, 5_000, 18_000),
    ("cutthroat2-5k", "cutthroat", 2, 500, 5_000, 9_000),
]


@pytest.mark.parametrize("row", TIERS, ids=lambda row: row[0])
def test_each_tier_pays_what_the_table_says(row):
    terms = [quote_table(ECONOMY, rules, row[0], RICH) for rules in GAMES]
    assert (terms[0].entry, terms[0].share_percent, *(each.payout for each in terms)) == row
    assert row in [astuple(tier) for tier in price_list(ECONOMY).tiers]


@pytest.mark.parametrize("row", QUEUES, ids=lambda row: row[0])
def test_each_quick_seat_pays_what_the_table_says(row):
    seat = quote_queue(ECONOMY, row[0], RICH)
    rules, terms = seat.rules, seat.terms
    assert (seat.queue, rules.game, rules.players, rules.target, terms.entry, terms.payout) == row
    assert (rules.mode, rules.nil, seat.turn_seconds) == ("standard", True, 15)
    assert rules.blind_nil == (rules.game == "cutthroat")


def test_a_free_table_pays_nothing():
    assert astuple(quote_table(ECONOMY, GAMES[0], 0, chips=0)) == (0, 0, 0, 0, 0)


@pytest.mark.parametrize(("chips", "entry"), [(2**33 + 8, 2**33 + 8), (RICH, 10**12)])
def test_all_in_is_the_hosts_whole_balance_up_to_a_limit(chips, entry):
    payouts = [quote_table(ECONOMY, rules, None, chips).payout for rules in GAMES]
    assert payouts == [entry * 19 // 10, entry * 38 // 10, entry * 19 // 10, entry * 57 // 20]


@pytest.mark.parametrize(
    ("entry", "chips", "code"),
    [(None, 5_000_000, "bad_entry"), (501, RICH, "bad_entry"), (500, 499, "not_enough_chips")],
)
def test_an_entry_that_the_host_cannot_choose_is_refused(entry, chips, code):
    with pytest.raises(Refusal) as refusal:
        quote_table(ECONOMY, GAMES[0], entry, chips)
    assert refusal.value.code == code


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad_is_read_correctly(tmp_path, encoding):
    file = tmp_path / "economy.toml"
    file.write_bytes(codecs.encode(f"# Café\n{TEXT}".replace("\n", "\r\n"), encoding))
    assert load_economy(file) == ECONOMY


@pytest.mark.parametrize(("typed", "saved"), [(" ", "\u00a0"), ("\n", "\r")])
def test_no_break_spaces_and_old_line_endings_change_nothing(tmp_path, typed, saved):
    (file := tmp_path / "economy.toml").write_bytes(TEXT.replace(typed, saved).encode())
    assert load_economy(file) == ECONOMY


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("share_percent = 13", "share_percent = 130", "tiers[1].share_percent"),
        ("starting_chips = 100_000", "starting_chips = 1.5", "starting_chips"),
        ("starting_chips = 100_000", "", "starting_chips"),
        ("every_hours", "every_hour", "every_hour"),
        ("players = 2", "players = 5", "queues[8].rules"),
        ("players = 2", "players = 3", "A quick seat has no house rules, so remove `players`"),
        ("pairs-9k", "pairs-6k", "`name` pairs-6k"),
        ("[top_up]", "[top_up", "line"),
    ],
)
def test_a_wrong_file_is_refused_with_the_key_at_fault(tmp_path, right, wrong, named):
    file = tmp_path / "economy.toml"
    file.write_text(TEXT.replace(right, wrong))
    with pytest.raises(CannotStart, match=re.escape(named)):
        load_economy(file)
