"""Which faults a run has, and in what order."""

import itertools

from spades_lab.chaos.faults.catalog import (
    TWO_AT_ONCE,
    choose,
    need_a_standby,
    need_links,
    schedule,
)
from spades_runtime.settings import ServiceName


def test_first_words_choose_every_fault_that_starts_with_them():
    assert choose(["cut engine", "kill engine"]) == [
        "kill engine",
        "cut engine from nats",
        "cut engine from postgres",
    ]


def test_the_twin_group_leaves_out_the_outages():
    assert set(choose([])) - set(choose(["twin"])) == {
        "kill all of one service",
        "restart nats",
        "restart postgres",
        "crash postgres",
        "freeze postgres",
        "crash shard server",
        "freeze shard server",
        "two at once",
    }


def test_the_proxy_and_the_standby_are_needed_only_by_their_faults():
    needs = {
        words: (need_links(choose([words])), need_a_standby(choose([words])))
        for words in ("kill", "slow", "cut", "fail over", "two")
    }
    assert needs == {
        "kill": (False, False),
        "slow": (True, False),
        "cut": (True, False),
        "fail over": (False, True),
        "two": (True, True),
    }


def test_a_seed_gives_every_fault_once_in_its_own_order():
    names = choose([])
    first, again, other = (
        list(itertools.islice(schedule(names, seed), len(names))) for seed in (1, 1, 2)
    )
    assert first == again != other
    assert sorted(name for name, _ in first) == sorted(names)


def test_two_at_once_never_act_on_the_same_process():
    def victims(name):
        if name == "kill all of one service":
            return set(ServiceName)
        return set(name.partition(" from ")[0].split()) & {*ServiceName, "nats", "postgres"}

    for _, (first, second) in itertools.islice(schedule([TWO_AT_ONCE], 1), 5000):
        assert not victims(first) & victims(second), (first, second)
