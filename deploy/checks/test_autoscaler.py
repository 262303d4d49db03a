"""What the bots' ScaledObject makes of a backlog."""

from deploy.checks.autoscaler import SYNC_SECONDS, Autoscaler
from tests.deploy.monitoring_files import autoscalers


def changes(backlogs):
    """Each new number of workers, by the second at which it is asked for."""
    autoscaler, found = Autoscaler(autoscalers()["bots"]), {}
    for number, backlog in enumerate(backlogs):
        before, now = autoscaler.replicas, number * SYNC_SECONDS
        if autoscaler.sync(now, backlog) != before:
            found[now] = autoscaler.replicas
    return found


def test_a_rush_doubles_the_workers_every_two_minutes_up_to_the_limit():
    assert changes([100] * 40) == {0: 4, 120: 8, 240: 16, 360: 20}


def test_workers_go_one_a_minute_once_it_has_been_quiet_for_five():
    assert changes([3] + [0] * 40) == {0: 4, 300: 3, 360: 2}


def test_a_backlog_just_over_the_threshold_adds_nobody():
    assert changes([1.6] * 10) == {}


def test_nobody_is_removed_while_prometheus_has_no_answer():
    assert changes([3] + [None] * 40) == {0: 4}
    for spec in autoscalers().values():  # Or KEDA would read no answer as 0.
        assert spec["triggers"][0]["metadata"]["ignoreNullValues"] == "false"
