import copy
import re

import pytest
import yaml

from deploy.checks.api_server import Rejected
from deploy.checks.containers import SERVICES, stage_of
from deploy.checks.local_deployment import LocalDeployment
from deploy.checks.network_policies import Elsewhere
from deploy.checks.overlay import Overlay
from deploy.checks.programs import ROOT, TOOLS
from tests.deploy.prometheus import scraping
from tests.support.waiting import until


@pytest.fixture(scope="module", params=["trial", "production"])
def overlay(request):
    return Overlay(request.param)


@pytest.fixture(scope="module")
async def applied(kubernetes, overlay):
    """The objects, and the pods that the controllers would make, which face Pod Security."""
    metadata = {"name": "default", "namespace": overlay.namespace}
    account = {"apiVersion": "v1", "kind": "ServiceAccount", "metadata": metadata}
    built_in = [each for each in overlay.objects if each not in overlay.custom_resources]
    for manifest in [*built_in, account, *overlay.pods()]:
        await kubernetes.apply(manifest)
    return kubernetes


@pytest.fixture(scope="module")
async def deployment(overlay, images, tmp_path_factory, scratch):
    folder = tmp_path_factory.mktemp(overlay.namespace)
    async with LocalDeployment(overlay.containers(), images, folder, scratch).running() as running:
        yield running


async def test_the_api_server_takes_every_built_in_object_without_a_warning(applied, overlay):
    assert overlay.all("Deployment").keys() >= SERVICES
    assert not overlay.all("Secret")


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"enableServiceLink": False}, "enableServiceLink"),
        ({"securityContext": {"runAsUser": 0}}, "PodSecurity"),
    ],
)
async def test_the_api_server_would_catch_a_mistake(applied, overlay, mistake, message):
    wallet = copy.deepcopy(overlay.all("Deployment")["wallet"])
    wallet["spec"]["template"]["spec"] |= mistake
    with pytest.raises(Rejected, match=message):
        await applied.apply(wallet)


def test_every_service_and_budget_selects_one_workload(overlay):
    selectors = [it["spec"]["selector"] for it in overlay.all("Service").values()] + [
        it["spec"]["selector"]["matchLabels"] for it in overlay.all("PodDisruptionBudget").values()
    ]
    workloads = overlay.all("Deployment", "StatefulSet", "Job").values()
    labels = [workload["spec"]["template"]["metadata"]["labels"] for workload in workloads]
    for selector in selectors:
        assert sum(selector.items() <= each.items() for each in labels) == 1, selector


def test_only_those_that_need_them_reach_the_database_and_the_wallet(overlay):
    containers = {each.name: each for each in overlay.containers()}
    for name in ("gateway", "bots"):
        assert "SPADES_DATABASE_URL" not in containers[name].variables
        assert not overlay.allows(name, None, 5432)
    callers = {name for name in containers if overlay.allows(name, "wallet", 8100)}
    assert callers == {"gateway", "matchmaker", "lobby"}


def test_the_guide_makes_each_key_of_the_secret(overlay):
    page = (ROOT / "docs/operations.md").read_text()
    [command] = re.findall(
        rf"-n {overlay.namespace} create secret generic spades(?:.*\\\n)+.*", page
    )
    assert set(re.findall(r"--from-literal=([\w-]+)=", command)) == overlay.secret.keys()


def test_the_services_can_send_traces_to_a_labelled_namespace_and_to_no_other(overlay):
    for name in SERVICES:
        assert overlay.allows(name, Elsewhere({"spades-traces": "true"}), 4318)
        assert not overlay.allows(name, Elsewhere({}), 4318)


def test_only_the_bots_have_the_larger_image(overlay):
    assert [it.name for it in overlay.containers() if stage_of(it.image) == "bots"] == ["bots"]


async def test_the_pods_play_by_calls_that_the_network_policies_allow(overlay, deployment):
    [port] = overlay.all("Service")["gateway"]["spec"]["ports"]
    [gateway] = overlay.all("Deployment")["gateway"]["spec"]["template"]["spec"]["containers"]
    ports = {each["name"]: each["containerPort"] for each in gateway["ports"]}
    await deployment.make_a_move_and_audit(ports[port["targetPort"]])

    calls = deployment.connections()
    assert {caller for caller, _, _ in calls} >= SERVICES
    assert [call for call in calls if not overlay.allows(*call)] == []


async def test_each_nats_server_has_a_route_to_every_other(deployment):
    hosts = [host for name, host in deployment.hosts.items() if name.startswith("nats-")]

    async def are_joined():
        replies = [(await deployment.http.get(f"http://{it}:8222/routez")).json() for it in hosts]
        peers = [{route["remote_id"] for route in reply["routes"] or ()} for reply in replies]
        return all(len(each) == len(hosts) - 1 for each in peers)

    await until(are_joined)


async def test_prometheus_finds_the_six_services_with_its_own_rights(
    applied, overlay, deployment, tmp_path
):
    for pod in overlay.pods():
        status = {"phase": "Running", "podIP": deployment.hosts[pod["metadata"]["name"]]}
        await applied.apply(pod | {"status": status}, "/status")
    files = deployment.containers["prometheus-0"].files
    config = yaml.safe_load(files["/etc/prometheus/prometheus.yml"])
    assert set(config["rule_files"]) <= files.keys()

    [job] = config["scrape_configs"]
    pod = overlay.all("StatefulSet")["prometheus"]["spec"]["template"]["spec"]
    token = await applied.token_for(overlay.namespace, pod["serviceAccountName"])
    job["kubernetes_sd_configs"][0] |= {  # What it would learn from being in a pod.
        "api_server": applied.url,
        "authorization": {"credentials": token},
        "tls_config": {"ca_file": str(applied.authority_file)},
        "namespaces": {"names": [overlay.namespace]},
    }
    # Debian's Prometheus is built without Kubernetes discovery.
    async with scraping(tmp_path, job, TOOLS / "prometheus") as prometheus:

        async def all_answer():
            return len(await prometheus.query("up == 1")) >= len(SERVICES)

        await until(all_answer)
        found = await prometheus.query('up{job="spades"}')
    assert sorted((it["service"], it["instance"]) for it in found) == sorted(
        (it, it) for it in SERVICES
    )
    assert all(overlay.allows("prometheus-0", name, 8200) for name in SERVICES)
