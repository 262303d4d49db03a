import httpx
import pytest

from spades_gateway.http import static_files
from spades_proto.subjects import SITE_ASSETS
from spades_runtime.bus.interface import NoAnswer


@pytest.fixture
async def other_build(rig, tmp_path, monkeypatch):
    """A gateway of another release, on the same bus."""
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/index-0ther.js").write_text("export {};")
    (tmp_path / "secret.txt").write_text("not an asset")
    with monkeypatch.context() as patch:
        patch.setattr(static_files, "FOLDER", tmp_path)
        subscription = await rig.bus.subscribe(
            SITE_ASSETS, static_files.WebClientFiles(rig.bus).share_asset
        )
    yield
    await subscription.unsubscribe()


@pytest.mark.usefixtures("other_build")
async def test_a_file_of_another_build_comes_from_the_gateway_that_has_it(rig):
    async with httpx.AsyncClient(base_url=rig.url) as http:
        found, missing = [await http.get(f"/assets/index-{it}.js") for it in ("0ther", "nobody")]
    assert (found.text, missing.status_code) == ("export {};", 404)
    assert found.headers["content-type"].startswith("text/javascript")
    assert "immutable" in found.headers["cache-control"]
    assert "cache-control" not in missing.headers


@pytest.mark.usefixtures("other_build")
async def test_a_gateway_shares_nothing_but_its_assets(rig):
    with pytest.raises(NoAnswer):
        await rig.bus.request(SITE_ASSETS, b"assets/../secret.txt", timeout=0.2)
