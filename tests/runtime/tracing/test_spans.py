import asyncio
import contextlib
import contextvars
import random

import pytest
from opentelemetry.trace import StatusCode
from sqlalchemy import exc, text

from spades_runtime.batching import Batcher
from spades_runtime.bus.local_bus import LocalBus
from spades_runtime.bus.nats_bus import NatsBus
from spades_runtime.bus.traced_bus import TracedBus
from spades_runtime.errors import Conflict
from spades_runtime.rpc.call_spans import client_span, server_span, trace_metadata
from spades_runtime.rpc.refusals import gather_results
from spades_runtime.settings import Settings
from spades_runtime.tracing.log_fields import add_trace_ids
from spades_runtime.tracing.roots import trace_request, trace_result, trace_some_moves, trace_start
from spades_runtime.tracing.spans import MAX_SHARED_SPANS, batch_span, child_span
from spades_runtime.tracing.tracer import using_tracer

HOLD = "/spades.WalletService/Hold"


async def submit_as_starts(tasks, tracer, work, games):
    """Each game submits its id in a trace of its own, but for "untraced". They make one batch."""

    async def start(game):
        with contextlib.nullcontext() if game == "untraced" else trace_start(game, game, {}):
            return await batcher.submit(game)

    work.__qualname__ = "work"
    with using_tracer(tracer):
        batcher = Batcher(tasks, work)
        return await asyncio.gather(*map(start, games))


async def test_a_batchs_shared_work_is_in_every_trace_and_each_items_in_its_own(
    tasks, tracer, traces
):
    async def hold(game):
        child_span(f"hold {game}").end()

    async def work(games):
        with client_span(HOLD) as call, server_span(tracer, HOLD, dict(trace_metadata(call))):
            return await gather_results(map(hold, games), dict)

    await submit_as_starts(tasks, tracer, work, ["a", "untraced", "b"])
    shared = ["batch work", "WalletService/Hold", "WalletService/Hold"]
    assert traces() == [["a", *shared, "hold a"], ["b", *shared, "hold b"]]


async def test_a_later_batch_is_not_in_the_trace_of_the_caller_who_woke_the_batcher(
    tasks, tracer, traces
):
    later = []

    async def work(items):
        child_span(items[0]).end()
        if items == ["first"]:
            later.append(asyncio.create_task(batcher.submit("second"), context=outside_any_trace))
            await asyncio.sleep(0)
        return items

    work.__qualname__, outside_any_trace = "work", contextvars.copy_context()
    with using_tracer(tracer):
        batcher = Batcher(tasks, work)
        with trace_start("start", "a", {}):
            await batcher.submit("first")
            await later[0]
    assert traces() == [["start", "batch work", "first"]]


async def test_the_largest_batch_fits_in_grpcs_metadata(tasks, tracer):
    async def work(games):
        with client_span(HOLD) as call:
            return [trace_metadata(call)] * len(games)

    [[(_, value)], *_] = await submit_as_starts(tasks, tracer, work, map(str, range(500)))
    assert len(value.split(",")) == 500
    assert len(value) < 7 * 1024


async def test_a_batch_with_a_step_for_each_item_is_cut_short_and_says_so(
    tasks, tracer, traces, exporter
):
    async def work(games):
        for _ in range(3 * MAX_SHARED_SPANS):
            child_span("step").end()
        return games

    await submit_as_starts(tasks, tracer, work, "ab")
    assert [names.count("step") for names in traces()] == [MAX_SHARED_SPANS] * 2
    cut = [it.name for it in exporter.get_finished_spans() if "spades.truncated" in it.attributes]
    assert cut == ["batch work"] * 2


def test_a_batchs_log_line_has_the_trace_of_the_game_that_it_names(tracer):
    with using_tracer(tracer):
        starts = [trace_start("start", game, {}) for game in "ab"]
    ids = [start.positions[0].traceparent.split("-")[1] for start in starts]
    with batch_span(tracer, starts):
        assert add_trace_ids(None, "info", {"game": "b"})["trace_id"] == ids[1]
        assert add_trace_ids(None, "info", {"game": "untraced"}) == {"game": "untraced"}
        assert add_trace_ids(None, "info", {}) == {"trace_ids": ids}


async def test_a_task_that_outlives_its_span_adds_nothing_to_the_trace(tracer, traces):
    async def run_game():
        child_span("much later").end()

    with trace_request(tracer, "request", ""):
        task = asyncio.create_task(run_game())
    await task
    assert traces() == [["request"]]


def test_work_that_another_instance_takes_up_stays_in_its_trace(new_tracer, traces):
    for instance in ("first", "second"):
        with using_tracer(new_tracer()):
            trace_start(f"{instance} start", "a", {}).end()
            trace_result(f"{instance} payout", "a", 9).end()
    assert traces() == [["first start", "second start"], ["first payout", "second payout"]]


def test_moves_are_sampled_at_their_ratio(new_tracer, traces, monkeypatch):
    monkeypatch.setattr(random, "random", iter(it / 100 for it in range(100)).__next__)
    tracer = new_tracer(moves=0.05)
    for _ in range(100):
        trace_some_moves(tracer, "move").end()
    assert traces() == [["move"]] * 5


def test_the_standard_sampler_applies_to_starts(new_tracer, traces, monkeypatch):
    monkeypatch.setenv("OTEL_TRACES_SAMPLER", "parentbased_traceidratio")
    monkeypatch.setenv("OTEL_TRACES_SAMPLER_ARG", "0.25")
    with using_tracer(new_tracer()):
        for game in range(200):
            with trace_start("start", str(game), {}):
                child_span("step").end()
    assert 30 < len(traces()) < 70  # The ids decide, so it is the same number in every run.
    assert all(names == ["start", "step"] for names in traces())


@pytest.mark.parametrize(
    ("error", "status", "attributes"),
    [
        (ValueError("You hold QS."), StatusCode.ERROR, {"error.type": "ValueError"}),
        (Conflict("too_late", "You hold QS."), StatusCode.UNSET, {"spades.refusal": "too_late"}),
    ],
)
def test_an_error_is_recorded_without_its_text(tracer, exporter, error, status, attributes):
    with pytest.raises(type(error)), trace_request(tracer, "request", ""):
        raise error
    [span] = exporter.get_finished_spans()
    assert (span.status.status_code, span.attributes) == (status, attributes)
    assert "QS" not in span.to_json()


async def test_a_statement_is_recorded_without_its_values_even_if_it_fails(
    tracer, exporter, traces, open_store
):
    with using_tracer(tracer):
        database = await open_store("wallet")
    with trace_request(tracer, "request", ""), contextlib.suppress(exc.IntegrityError):
        async with database.transaction() as session:
            await session.scalar(text("SELECT 'literal' FROM accounts"))
            adding = text("INSERT INTO accounts (player_id) VALUES (:id)")
            await session.scalar(adding, {"id": "parameter"})
    [names] = traces()
    assert names[-2:] == ["SELECT accounts", "INSERT accounts"]
    spans = exporter.get_finished_spans()
    assert [it.name for it in spans if not it.status.is_ok] == ["INSERT accounts", "transaction"]
    exported = "".join(span.to_json() for span in spans)
    assert [word for word in ("literal", "parameter") if word in exported] == []


async def test_a_subjects_ids_are_left_out_of_its_spans(tracer, traces):
    with trace_request(tracer, "request", ""):
        await TracedBus(LocalBus(), tracer).publish(f"player.{'f' * 24}", b"")
    assert traces() == [["request", "publish player.*"]]


async def test_an_instance_without_tracing_answers_a_traced_message_and_the_reverse(
    tracer, traces, nats
):
    settings = Settings.apart(**nats[1])
    async with NatsBus.connect(settings, "test") as plain:
        traced = TracedBus(plain, tracer)
        for subject, bus in (("plain", plain), ("traced", traced)):
            await bus.subscribe(subject, lambda it, bus=bus: bus.answer(it, it.data))
        with trace_request(tracer, "request", ""):
            assert await traced.request("plain", b"there", timeout=60) == b"there"
        assert await plain.request("traced", b"back", timeout=60) == b"back"
    assert traces() == [["request", "request plain"]]
