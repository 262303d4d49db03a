from datetime import datetime

import pytest

from spades_lobby.accounts.names.validation import NameValidator
from spades_lobby.tournaments.creation import week_after
from spades_lobby.tournaments.cups import load_cups
from spades_runtime.clock import DAY_MS, MINUTE_MS
from spades_runtime.errors import CannotStart
from tests.support.rig import Rig, chips_of, play_out
from tests.support.tournaments import entered, finished, once
from tests.support.waiting import until

CUPS = """
[[cups]]
name = "Coupe d'été"
days = ["Tuesday", "sat"]
at = "9:30"
time_zone = "Europe/Paris"
entry = 500
rules = { game = "solo" }
"""


def ms(text):
    return round(datetime.fromisoformat(text).timestamp() * 1000)


def cups_of(tmp_path, text, encoding="utf-8"):
    (tmp_path / "cups.toml").write_bytes(text.encode(encoding))
    return load_cups(tmp_path / "cups.toml", NameValidator())


async def test_a_timed_tournament_starts_by_itself_and_comes_again_next_week(rig):
    starts_at_ms = rig.clock.epoch_ms() + 2 * MINUTE_MS
    event, organiser, players = await entered(rig, starts_at_ms=starts_at_ms, weekly=True)
    assert (await organiser.tournaments.delay(event, 1)).starts_at_ms == starts_at_ms + MINUTE_MS
    rig.clock.skip(180)
    await play_out(*players)
    following = await organiser.tournaments.read((await finished(organiser, event)).next)
    assert (following.state, following.entrant_count) == ("open", 0)
    assert following.starts_at_ms == starts_at_ms + 7 * DAY_MS
    await organiser.tournaments.change(following.id, weekly=False)
    assert (await organiser.tournaments.cancel(following.id)).next is None


async def test_with_too_few_at_its_time_it_is_called_off(rig):
    starts_at_ms = rig.clock.epoch_ms() + MINUTE_MS
    event, organiser, [ann] = await entered(rig, 1, starts_at_ms=starts_at_ms, entry=500)
    rig.clock.skip(60)
    shown = await once(organiser, event, lambda it: it.state == "cancelled")
    assert shown.cancel_reason == "Too few players entered."

    async def is_repaid():
        return await chips_of(ann) == [100_000]

    await until(is_repaid)


def test_a_weekly_tournament_keeps_its_time_of_day_when_the_clocks_change():
    assert week_after(ms("2027-03-23T20:00+01:00"), "Europe/Paris") == ms("2027-03-30T20:00+02:00")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_cup_is_next_held_on_the_nearest_of_its_days(tmp_path, encoding):
    [cup] = cups_of(tmp_path, CUPS.replace("\n", "\r\n"), encoding)
    assert cup.name == "Coupe d'été"
    assert cup.next_start_ms(ms("2027-03-23T09:30+01:00")) == ms("2027-03-27T09:30+01:00")
    assert cup.next_start_ms(ms("2027-03-27T10:00+01:00")) == ms("2027-03-30T09:30+02:00")


@pytest.mark.parametrize(
    ("right", "wrong", "advice"),
    [
        ('"sat"', '"noday"', "cups.0.days.1"),
        ("entry", "entri", "cups.0.entri"),
        ("Paris", "Pariss", "time zone"),
        ('"solo"', '"solo", board = true', "Pairs"),
        ("[[cups]]", "[[cups]", "line 2"),
        ("entry = 500", 'entry = 500\nformat = "duplicate"', "duplicate"),
    ],
)
def test_a_fault_in_the_cups_file_is_named(tmp_path, right, wrong, advice):
    with pytest.raises(CannotStart, match=advice):
        cups_of(tmp_path, CUPS.replace(right, wrong))


@pytest.mark.slow
async def test_each_cup_is_opened_once_however_often_a_lobby_starts(tmp_path):
    (tmp_path / "cups.toml").write_text(CUPS)
    async with Rig(f"sqlite:///{tmp_path}", cups_file=tmp_path / "cups.toml") as rig:
        ann = await rig.guest()

        async def listed():
            return (await ann.tournaments.public()).tournaments

        await until(listed)
        await rig.stop("lobby")
        await rig.start("lobby")
        [cup] = await listed()
        await ann.tournaments.enter(cup.id)
        shown = await ann.tournaments.read(cup.id)
        assert (shown.organiser, shown.may_organise, shown.share_percent) == (None, False, 15)
