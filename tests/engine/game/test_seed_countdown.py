"""The commitment, the players' randomness, and the proof at the end."""

import asyncio
import json

import msgspec
import pytest
from typer.testing import CliRunner

from spades_api.client_frames import Contribute
from spades_api.server_frames import Error, GameLeft, GameView, Opening
from spades_cli.main import app
from spades_engine.game import seed_countdown
from spades_proto.game_messages import CommandKind, unpack_command
from spades_proto.subjects import game_commands
from spades_rules import verify
from tests.support.rig import Rig, play_out
from tests.support.waiting import until


@pytest.fixture
def long_countdown(monkeypatch):
    """It then ends only when everyone has contributed, or the clock is pushed."""
    monkeypatch.setattr(seed_countdown, "_MIN_COUNTDOWN_SECONDS", 600)


async def begin(host, *others, **settings):
    table = await host.host("pairs", hand_limit=1, **settings)
    for other in others:
        await other.sit(table.id)
    await host.fill_and_start(table.id)
    return await host.expect(Opening)


def keep_silent(client):
    async def do_nothing(opening):
        pass

    client._contribute = do_nothing


async def test_the_seed_is_hashed_first_and_shown_last_and_gives_the_cards(rig, long_countdown):
    ann, bob = await rig.guests(2)
    texts = []
    ann.link.on_text = texts.append
    announced = await begin(ann, bob)
    over = await play_out(ann, bob)
    mine = ann.contribution, bob.contribution, "", ""
    assert (over.proof.commitment, over.proof.contributions) == (announced.commitment, mine)
    assert ann.commitment == announced.commitment
    [telling] = [text for text in texts if over.proof.seed.encode() in text]
    assert json.loads(telling)["type"] == "over"
    record = await ann.record(over.game)
    assert record.proof == over.proof
    verify(record, record.proof)


async def test_the_deal_comes_when_the_countdown_ends_whoever_is_silent(rig, long_countdown):
    ann, silent = await rig.guests(2)
    keep_silent(silent)
    announced = await begin(ann, silent)
    rig.clock.skip(announced.left_ms / 1000 + 1)
    assert (await ann.expect(GameView)).contributions[1:] == ("", "", "")


async def test_a_seats_first_contribution_counts_and_a_late_one_is_no_error(rig, long_countdown):
    ann, bob = await rig.guests(2)
    keep_silent(ann)
    keep_silent(bob)
    game = (await begin(ann, bob)).game
    for randomness in (" " + "AB" * 16, "cd" * 16, "short"):
        await ann.send(Contribute(game, randomness))
    assert (await ann.expect(Error)).code == "bad_frame"
    await bob.expect(Opening)
    await bob.send(Contribute(game, "ef" * 16))
    await ann.expect(GameView)
    await ann.send(Contribute(game, "12" * 16))
    assert (await play_out(ann, bob)).proof.contributions == ("ab" * 16, "ef" * 16, "", "")


async def test_a_new_engine_opens_again_with_the_same_commitment(rig, long_countdown):
    ann, bob = await rig.guests(2)
    keep_silent(bob)
    announced = await begin(ann, bob)
    await rig.stop("engine")
    del bob._contribute
    await rig.start("engine")
    view = await ann.expect(GameView)
    assert view.commitment == announced.commitment
    assert view.contributions[:2] == (ann.contribution, bob.contribution)


async def test_a_new_engine_does_not_count_down_again_once_everyone_has_answered(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(seed_countdown, "COUNTDOWN_SECONDS", 20_000)
    async with Rig(f"sqlite:///{tmp_path}", pace=0.01) as rig:
        ann = await rig.guest()
        announced = await begin(ann)
        await rig.stop("engine")
        rig.clock.skip(announced.left_ms / 1000 + 1)
        await rig.start("engine")
        assert (await ann.expect(GameView)).contributions[0] == ann.contribution


async def test_a_forfeit_during_the_countdown_takes_effect_at_the_deal(rig, long_countdown):
    ann, bob = await rig.guests(2)
    keep_silent(bob)
    game = (await begin(ann, bob)).game
    sent = []
    rig.bus.copies = lambda subject, data: sent.append((subject, data)) or 1

    def is_forfeit_sent():
        commands = (unpack_command(data) for to, data in sent if to == game_commands(game))
        return any(command.kind is CommandKind.FORFEIT for command in commands)

    async def end_the_countdown():
        await until(is_forfeit_sent)
        await bob.send(Contribute(game, "ef" * 16))

    await asyncio.gather(ann.forfeit(game), end_the_countdown())
    await ann.expect(GameLeft)
    await play_out(bob)
    assert (await bob.record(game)).forfeits == (0,)


async def test_spades_verify_passes_a_downloaded_record_and_no_altered_one(
    rig, long_countdown, tmp_path
):
    ann = await rig.guest()
    announced = await begin(ann)
    record = msgspec.to_builtins(await ann.record((await play_out(ann)).game))

    def run(document, *options):
        (file := tmp_path / "game.json").write_text(json.dumps(document))
        result = CliRunner().invoke(app, ["verify", str(file), *options])
        return result.exit_code, result.output

    seen = (
        "--commitment",
        announced.commitment.upper(),
        "--contribution",
        ann.contribution,
    )
    assert run(record, *seen)[0] == 0
    assert (
        run(record, "--commitment", "0" * 64)[0] == run(record, "--contribution", "0" * 32)[0] == 1
    )
    assert "has no proof" in run(record | {"proof": None})[1]
    assert "hash" in run(record | {"proof": record["proof"] | {"seed": "0" * 64}})[1]
    assert "no hands" in run(record | {"hands": []})[1]
    [hand] = record["hands"]
    cut = " ".join(reversed(hand["deck"].split()))
    assert run(record | {"hands": [hand | {"deck": cut}]}) == (
        1,
        "Not verified. The seed and the contributions give another deck for hand 1.\n",
    )
