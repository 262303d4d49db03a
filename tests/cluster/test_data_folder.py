import json

import pytest

from spades_cluster.data_folder import DataFolder
from spades_runtime.errors import CannotStart


def test_a_cluster_that_has_left_its_own_database_does_not_slip_back_to_it(tmp_path):
    folder = DataFolder(tmp_path)
    for is_external in (True, False):
        folder.check_database_choice(is_external=is_external)
    folder.private("postgres")
    for is_external in (False, True):
        folder.check_database_choice(is_external=is_external)
    with pytest.raises(CannotStart, match="pass its --database-url"):
        folder.check_database_choice(is_external=False)


def test_prometheus_is_given_each_instance_with_its_service(tmp_path):
    DataFolder(tmp_path).publish_targets({"engine": [1, 2]})
    assert json.loads((tmp_path / "prometheus-targets.json").read_text()) == [
        {"targets": ["127.0.0.1:1", "127.0.0.1:2"], "labels": {"service": "engine"}}
    ]
