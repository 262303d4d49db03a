import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from deploy.checks.containers import SECRET, SERVICES, Container, stage_of
from deploy.checks.local_deployment import LocalDeployment
from deploy.checks.programs import ROOT, TOOLS, run

SECRETS = {"SPADES_SECRET": SECRET, "POSTGRES_PASSWORD": "pw", "GRAFANA_PASSWORD": "pw"}
PORTS = {"nats": 4222, "postgres": 5432}


@pytest.fixture(scope="module")
def config_command(tmp_path_factory):
    """On a copy, which has none of this machine's own secrets and settings."""
    folder = tmp_path_factory.mktemp("compose") / "deploy"
    shutil.copytree(ROOT / "deploy", folder, ignore=shutil.ignore_patterns("*.env", "checks"))
    shutil.copytree(ROOT / "k8s/base", folder.parent / "k8s/base")
    (folder / "settings.env").write_text("OTEL_SERVICE_NAME=from-the-file\n")
    return [TOOLS / "docker-compose", "-f", folder / "compose.yaml", "config", "--format=json"]


@pytest.fixture(scope="module")
def services(config_command):
    return json.loads(run(*config_command, env=SECRETS))["services"]


def container(name, service):
    variables = service.get("environment", {})
    check = " ".join(service.get("healthcheck", {}).get("test", ()))
    return Container(
        name=name,
        image=service["image"],
        command=service["command"] or [],
        variables=variables,
        addresses={f"{name}:{PORTS.get(name) or variables.get('SPADES_RPC_PORT')}"},
        is_job=service["restart"] == "no",
        files={
            mount["target"]: Path(mount["source"]).read_text()
            for mount in service.get("volumes", ())
            if mount["type"] == "bind"
        },
        writable=service.get("tmpfs", []),
        probes=[(int(port), path) for port, path in re.findall(r"//127.0.0.1:(\d+)(/\w+)", check)],
    )


@pytest.mark.parametrize("name", SECRETS)
def test_no_secret_has_a_default(config_command, name):
    others = {key: value for key, value in SECRETS.items() if key != name}
    done = subprocess.run(config_command, env=others, capture_output=True, text=True, check=False)
    assert done.returncode != 0
    assert name in done.stderr


def test_only_the_gateway_and_the_monitoring_are_published_and_on_loopback(services):
    published = {
        (name, it["host_ip"]) for name in services for it in services[name].get("ports", ())
    }
    assert published == {(name, "127.0.0.1") for name in ("gateway", "prometheus", "grafana")}


def test_every_service_gets_the_variables_in_settings_env(services):
    for name in SERVICES:
        assert services[name]["environment"]["OTEL_SERVICE_NAME"] == "from-the-file"


def test_only_the_bots_have_the_larger_image(services):
    assert [name for name, it in services.items() if stage_of(it["image"]) == "bots"] == ["bots"]


def test_prometheus_looks_for_each_service_at_its_ops_port(services):
    run("promtool", "check", "config", "--syntax-only", ROOT / "deploy/prometheus.yaml")
    files = container("prometheus", services["prometheus"]).files
    config = yaml.safe_load(files["/etc/prometheus/prometheus.yml"])
    assert set(config["rule_files"]) <= files.keys()
    [search] = config["scrape_configs"][0]["dns_sd_configs"]
    assert {name: str(search["port"]) for name in search["names"]} == {
        name: services[name]["environment"]["SPADES_OPS_PORT"] for name in SERVICES
    }


async def test_the_containers_commands_and_variables_make_a_platform(
    services, images, tmp_path, scratch
):
    containers = [container(name, service) for name, service in services.items()]
    async with LocalDeployment(containers, images, tmp_path, scratch).running() as deployment:
        await deployment.make_a_move_and_audit(services["gateway"]["ports"][0]["target"])
