import pytest

from spades_runtime.errors import Conflict, Unavailable
from spades_runtime.rpc.answers import answer_each, json_in


async def share(chips, players):
    if players > chips:
        raise Conflict("too_few", "There are too few chips.")
    return chips // players


async def test_each_item_of_a_batch_gets_its_own_answer_even_if_another_crashes():
    fine, refused, crashed = await answer_each([share(6, 2), share(1, 2), share(6, 0)])
    assert json_in(fine) == "3"
    with pytest.raises(Conflict, match="too few chips"):
        json_in(refused)
    with pytest.raises(Unavailable):
        json_in(crashed)


async def test_a_batch_in_which_nothing_could_be_done_fails_as_a_whole():
    with pytest.raises(ZeroDivisionError):
        await answer_each([share(6, 0), share(4, 0)])


async def test_an_outage_fails_the_batch_only_if_every_item_met_it():
    async def outage():
        raise Unavailable.of("wallet")

    with pytest.raises(Unavailable, match="wallet"):
        await answer_each([outage(), outage()])
    failed, refused = await answer_each([outage(), share(1, 2)])
    assert (failed.code, refused.code) == ("unavailable", "too_few")
