import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.gateway.bare_socket import bare_socket, say


@pytest.fixture
async def page(rig):
    """Sends what a browser does from our own page, and has become a guest."""
    async with httpx.AsyncClient(base_url=f"{rig.url}/api/v1", headers={"Origin": rig.url}) as http:
        http.joined = await http.post("/guests")
        yield http


def cookie_of(page):
    return {"Cookie": page.joined.headers["set-cookie"].partition(";")[0]}


async def test_a_page_gets_a_lasting_cookie_that_scripts_cannot_read(rig, page):
    cookie = page.joined.headers["set-cookie"]
    assert cookie.startswith(f"spades_session_{rig.url.rpartition(':')[2]}=")
    assert {"HttpOnly", "SameSite=lax", "Max-Age=31536000"} <= set(cookie.split("; "))
    assert "Secure" not in cookie
    assert (await page.get("/me")).json()["player"] == page.joined.json()["player"]


async def test_the_cookie_of_an_https_page_is_for_https_only(rig, page):
    reply = await page.post("/guests", headers={"Origin": rig.url.replace("http", "https")})
    assert "Secure" in reply.headers["set-cookie"].split("; ")


async def test_a_program_gets_no_cookie(rig):
    async with httpx.AsyncClient(base_url=f"{rig.url}/api/v1") as http:
        await http.post("/guests")
        assert (await http.get("/me")).status_code == 401


@pytest.mark.parametrize(
    ("origin", "status"), [("http://127.0.0.1:1", 403), ("null", 403), (None, 401)]
)
async def test_the_cookie_changes_nothing_unless_our_own_page_asks(rig, page, origin, status):
    headers = cookie_of(page) | ({"Origin": origin} if origin else {})
    async with httpx.AsyncClient(headers=headers) as http:
        assert (await http.delete(f"{rig.url}/api/v1/me")).status_code == status
    assert (await page.get("/me")).status_code == 200


async def test_only_our_own_page_opens_a_socket_with_the_cookie(rig, page):
    hello, cookie = {"type": "hello"}, cookie_of(page)
    async with bare_socket(rig, origin=rig.url, additional_headers=cookie) as socket:
        assert (await say(socket, hello))["player"] == page.joined.json()["player"]
    async with bare_socket(rig, additional_headers=cookie) as socket:
        assert (await say(socket, hello))["code"] == "signed_out"
    with pytest.raises(InvalidStatus, match="403"):
        await bare_socket(rig, origin="http://127.0.0.1:1", additional_headers=cookie)


async def test_a_bearer_token_outranks_the_cookie_and_can_take_its_place(rig, page):
    older = await rig.guest()
    bearer = {"Authorization": f"Bearer {older.token}"}
    assert (await page.get("/me", headers=bearer)).json()["player"]["id"] == older.player.id
    await page.put("/sessions/current", headers=bearer)
    assert (await page.get("/me")).json()["player"]["id"] == older.player.id


async def test_signing_out_removes_the_cookie(page):
    await page.delete("/sessions/current")
    assert not page.cookies
