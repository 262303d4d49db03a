import pytest

from deploy.checks.api_server import api_server
from deploy.checks.image_files import ImageFiles


@pytest.fixture(scope="session")
def images(tmp_path_factory):
    return ImageFiles(tmp_path_factory.mktemp("images"))


@pytest.fixture(scope="session")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("scratch")


@pytest.fixture(scope="module")
async def kubernetes(tmp_path_factory):
    async with api_server(tmp_path_factory.mktemp("kubernetes")) as server:
        yield server
