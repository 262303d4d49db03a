import httpx
import pytest

from spades_runtime.settings import ServiceName


@pytest.fixture
async def http(rig):
    async with httpx.AsyncClient(base_url=rig.url) as client:
        yield client


@pytest.fixture
async def signed_in(http):
    guest = (await http.post("/api/v1/guests")).json()
    assert guest["player"].keys() >= {"id", "name"}
    http.headers["Authorization"] = f"Bearer {guest['token']}"
    return http


async def test_a_new_guest_has_the_starting_chips(signed_in):
    assert (await signed_in.get("/api/v1/wallet")).json() == {"chips": 100_000, "gems": 0}


async def test_a_route_of_ones_own_needs_a_token(http):
    response = await http.get("/api/v1/wallet")
    assert (response.status_code, response.json()["code"]) == (401, "signed_out")


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code"),
    [
        ("POST", "/tickets", b"{", 422, "bad_request"),
        ("POST", "/tickets", b'{"queue": 6}', 422, "bad_request"),
        ("POST", "/tickets", b'{"queue": "\\u0000"}', 422, "bad_request"),
        ("POST", "/tickets", b'{"queue": "\\ud800"}', 422, "bad_request"),
        ("POST", "/tickets", b" " * 20_000, 413, "too_large"),
        ("POST", "/tickets", b"[" * 9000, 400, "bad_request"),
        ("GET", "/tickets", None, 405, "method_not_allowed"),
        ("GET", "/nothing", None, 404, "not_found"),
        ("GET", "/games/%00/record", None, 404, "no_such_game"),
        ("GET", f"/games/{'0' * 24}/record", None, 404, "no_such_game"),
        ("GET", "/tables/%00", None, 404, "no_such_table"),
        ("GET", "/tables?limit=101", None, 422, "bad_request"),
        ("GET", "/wallet/statement?after=x", None, 422, "bad_request"),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_a_wrong_request_gets_a_code_and_a_message(
    signed_in, method, path, body, status, code
):
    headers = {"Content-Type": "application/json"}
    response = await signed_in.request(method, f"/api/v1{path}", content=body, headers=headers)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert response.json()["message"]


async def test_the_score_calculator_uses_the_rules(http):
    reply = await http.post("/api/v1/score", json={"bids": ["nil", "5"], "tricks": [2, 4]})
    assert (reply.json()["points"], reply.json()["bags"]) == (-150, 2)


async def test_each_service_has_probes_and_metrics_on_a_port_of_its_own(rig, http):
    for [service] in rig.services.values():
        ops = f"http://127.0.0.1:{service.settings.ops_port}"
        assert [(await http.get(f"{ops}/{it}")).status_code for it in ("healthz", "readyz")] == [
            200
        ] * 2
        assert "spades_event_loop_lag_seconds_count" in (await http.get(f"{ops}/metrics")).text
    assert (await http.get("/metrics")).status_code == 404


async def test_status_says_what_is_down_while_the_gateway_stays_ready(rig, http):
    await rig.stop(ServiceName.WALLET)
    status = await http.get("/api/v1/status")
    assert (status.status_code, status.json()["down"]) == (503, ["wallet"])
    assert [(await http.get(path)).status_code for path in ("/healthz", "/readyz")] == [200, 200]
