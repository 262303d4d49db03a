"""The production overlay's Gateway and autoscalers fit the objects that they name."""

from urllib.parse import urlsplit

import pytest

from deploy.checks.containers import SERVICES
from deploy.checks.network_policies import Elsewhere
from deploy.checks.overlay import Overlay
from deploy.checks.programs import ROOT
from spades_gateway.ws.endpoint import _PATH as SOCKET_PATH


@pytest.fixture(scope="module")
def overlay():
    return Overlay("production")


@pytest.fixture(scope="module")
def listeners(overlay):
    """By protocol, with the rules of the routes that are attached to each."""
    [(name, gateway)] = overlay.all("Gateway").items()
    found = {it["name"]: it | {"rules": []} for it in gateway["spec"]["listeners"]}
    for route in overlay.all("HTTPRoute").values():
        [parent] = route["spec"]["parentRefs"]
        assert parent["name"] == name
        found[parent["sectionName"]]["rules"] += route["spec"]["rules"]
    return {it["protocol"]: it for it in found.values()}


def test_plain_http_only_redirects(listeners):
    [rule] = listeners["HTTP"]["rules"]
    assert rule.keys() == {"filters"}
    assert rule["filters"][0]["requestRedirect"]["scheme"] == "https"


def test_https_leads_to_the_gateways_and_never_times_a_socket_out(overlay, listeners):
    [port] = overlay.all("Service")["gateway"]["spec"]["ports"]
    rules = {rule["matches"][0]["path"]["value"]: rule for rule in listeners["HTTPS"]["rules"]}
    assert rules.keys() == {"/", SOCKET_PATH}
    for rule in rules.values():
        assert rule["backendRefs"] == [{"name": "gateway", "port": port["port"]}]
    assert rules[SOCKET_PATH]["timeouts"] == {"request": "0s"}
    assert port["appProtocol"] == "kubernetes.io/ws"


def test_the_listeners_have_the_public_host_and_the_guides_certificate(overlay, listeners):
    [gateway] = [each for each in overlay.containers() if each.name == "gateway"]
    host = urlsplit(gateway.variables["SPADES_PUBLIC_URL"]).hostname
    assert {each["hostname"] for each in listeners.values()} == {host}
    [certificate] = listeners["HTTPS"]["tls"]["certificateRefs"]
    assert f"create secret tls {certificate['name']} " in (ROOT / "docs/operations.md").read_text()


def test_the_proxies_reach_the_gateways_and_no_other_pod(overlay):
    [name] = overlay.all("Gateway")
    beside_us = {"gateway.networking.k8s.io/gateway-name": name}
    ports = (4222, 8000, 8100, 8200, 9090)
    calls = [(each.name, port) for each in overlay.containers() for port in ports]
    for proxy in (beside_us, Elsewhere({"spades-ingress": "true"})):
        assert [it for it in calls if overlay.allows(proxy, *it)] == [("gateway", 8000)]
    assert overlay.allows(None, beside_us, 443)
    assert not overlay.allows(Elsewhere({}), "gateway", 8000)


def test_the_autoscalers_alone_count_the_gateways_and_the_bots(overlay):
    scaled = [it["spec"]["scaleTargetRef"]["name"] for it in overlay.all("ScaledObject").values()]
    deployments = overlay.all("Deployment")
    assert sorted(scaled) == sorted(
        it for it in SERVICES if "replicas" not in deployments[it]["spec"]
    )


def test_keda_can_reach_the_prometheus_that_it_is_told_to_ask(overlay):
    [port] = [each["port"] for each in overlay.all("Service")["prometheus"]["spec"]["ports"]]
    for scaler in overlay.all("ScaledObject").values():
        [trigger] = scaler["spec"]["triggers"]
        address = f"http://prometheus.{overlay.namespace}.svc:{port}"
        assert trigger["metadata"]["serverAddress"] == address
    assert overlay.allows(Elsewhere({"kubernetes.io/metadata.name": "keda"}), "prometheus-0", port)
    assert not overlay.allows(Elsewhere({}), "prometheus-0", port)
