import pytest

from spades_proto.v2.matchmaker_pb2 import CreateTicketsResponse, Ticket
from spades_runtime.errors import Conflict, Unavailable
from spades_runtime.rpc.refusals import gather_results, raise_if_refused

Result = CreateTicketsResponse.Result


async def share(seats, tables):
    if tables > seats:
        raise Conflict("too_few", "There are too few seats.")
    return Result(ticket=Ticket(seats_taken=seats // tables))


async def test_each_item_of_a_batch_gets_its_own_result_even_if_another_crashes():
    fine, refused, crashed = await gather_results([share(6, 2), share(1, 2), share(6, 0)], Result)
    raise_if_refused(fine.refusal)
    assert fine.ticket.seats_taken == 3
    with pytest.raises(Conflict, match="too few seats"):
        raise_if_refused(refused.refusal)
    with pytest.raises(Unavailable):
        raise_if_refused(crashed.refusal)


async def test_a_batch_in_which_nothing_could_be_done_fails_as_a_whole():
    with pytest.raises(ZeroDivisionError):
        await gather_results([share(6, 0), share(4, 0)], Result)


async def test_an_outage_fails_the_batch_only_if_every_item_met_it():
    async def outage():
        raise Unavailable.of("wallet")

    with pytest.raises(Unavailable, match="wallet"):
        await gather_results([outage(), outage()], Result)
    failed, refused = await gather_results([outage(), share(1, 2)], Result)
    assert (failed.refusal.code, refused.refusal.code) == ("unavailable", "too_few")
