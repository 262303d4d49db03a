import pytest

from spades_cluster.data_folder import DataFolder
from tests.release.freeze import RELEASES
from tests.release.test_stored_data import restore


@pytest.fixture
async def folder(tmp_path):
    """As the first release left it: one player, a finished game, and another in mid-trick."""
    folder = DataFolder(tmp_path / "data")
    folder.sqlite.mkdir(parents=True)
    await restore(RELEASES[0], f"sqlite:///{folder.sqlite}")
    return folder
