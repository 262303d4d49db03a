import pytest

from deploy.checks.api_server import api_server


@pytest.fixture(scope="session")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("scratch")


@pytest.fixture(scope="module")
async def kubernetes(tmp_path_factory):
    async with api_server(tmp_path_factory.mktemp("kubernetes")) as server:
        yield server
