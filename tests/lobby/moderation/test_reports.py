import asyncio

from spades_client import Refused


async def stored_after_sending_at_once(rig, notes):
    ann = await rig.guest(connected=False)
    sending = (ann.api.send("POST", "/reports", category="bug", note=it) for it in notes)
    answers = await asyncio.gather(*sending, return_exceptions=True)
    assert all(isinstance(it, Refused) and it.code == "too_many_reports" for it in answers if it)
    return await rig.sql("lobby", "SELECT 1 FROM reports WHERE player_id = :id", id=ann.player.id)


async def test_reports_sent_at_once_stop_at_the_days_limit(twin_rig):
    assert len(await stored_after_sending_at_once(twin_rig, map(str, range(40)))) == 20


async def test_a_report_sent_many_times_at_once_is_kept_once(twin_rig):
    assert len(await stored_after_sending_at_once(twin_rig, ["The same"] * 10)) == 1
