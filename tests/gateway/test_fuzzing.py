"""Whatever is sent: never a 500, never a dead service."""

import asyncio
import json
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from spades_api.client_frames import ClientFrame, ResumeGame
from spades_api.games import Saying
from spades_rules import Card
from tests.gateway.bare_socket import bare_socket, say
from tests.support.processes import SPADES, run_program
from tests.support.rig import play_out
from tests.support.staff import new_staff

pytestmark = pytest.mark.slow


def failures(rig):
    services = [service for instances in rig.services.values() for service in instances]
    return sum(it.registry.get_sample_value("spades_job_failures_total") for it in services)


async def test_schemathesis_finds_no_fault_in_the_routes(twin_rig, tmp_path):
    operator = await new_staff(twin_rig, "operator")
    code, report, _ = await run_program(
        *(SPADES.with_name("schemathesis"), "run"),
        *(f"{twin_rig.url}/api/v1/openapi.json", "--seed=1", "--max-examples=12"),
        "--checks=not_a_server_error,response_schema_conformance,content_type_conformance",
        "--phases=fuzzing",
        "--suppress-health-check=too_slow",
        "--request-timeout=60",
        # These two would end the session that the rest need; they have tests of their own.
        "--exclude-operation-id=sign_out",
        "--exclude-operation-id=delete_player",
        # It would keep the other routes from starting games.
        "--exclude-operation-id=stop_new_games",
        f"--header=Authorization: Bearer {operator.token}",
        cwd=tmp_path,
    )
    assert code == 0, report
    assert failures(twin_rig) == 0


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=20),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=4,
)
FRAMES = st.fixed_dictionaries(
    {"type": st.sampled_from([kind.__struct_config__.tag for kind in get_args(ClientFrame)])},
    optional={
        "game": st.just("ours") | ANYTHING,
        "turn": st.integers(-1, 6) | ANYTHING,
        "action": st.sampled_from([*Card, "nil", "4", "keep", "blind"]) | ANYTHING,
        "say": st.sampled_from(Saying) | ANYTHING,
        "hand": st.integers(),
        "taken_back": st.integers(),
        "speed": st.sampled_from(["fast", "slow"]) | ANYTHING,
        "on": ANYTHING,
        "invite": ANYTHING,
        "randomness": ANYTHING,
        "token": ANYTHING,
    },
)
PLAUSIBLE_ACTS = st.fixed_dictionaries(
    {"type": st.just("act"), "game": st.just("ours"), "turn": st.integers(), "action": st.text()}
)


async def test_no_frame_harms_a_game_or_a_service(rig):
    player = await rig.guest()
    game_id = (await rig.hosted_game([player], private=True, hand_limit=1)).game
    frames = []

    @settings(max_examples=240, derandomize=True, suppress_health_check=list(HealthCheck))
    @given(FRAMES | PLAUSIBLE_ACTS | ANYTHING | st.binary(max_size=20))
    def collect(frame):
        text = frame if isinstance(frame, bytes) else json.dumps(frame).replace("ours", game_id)
        frames.append(text)

    await asyncio.to_thread(collect)
    for first in range(0, len(frames), 40):
        async with bare_socket(rig) as socket:
            await say(socket, {"type": "hello", "token": player.token})
            for frame in frames[first : first + 40]:
                await socket.send(frame)
            await socket.send('{"type": "the last one"}')
            while "the last one" not in await socket.recv():
                pass
    await player.send(ResumeGame(game_id))
    assert (await play_out(player)).game == game_id
    assert failures(rig) == 0
