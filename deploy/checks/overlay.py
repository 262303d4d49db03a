"""What Kustomize builds from an overlay, and the containers that a kubelet would make of it."""

import re

import yaml

from deploy.checks.containers import SECRET, Container
from deploy.checks.local_deployment import EXTERNAL_DATABASE
from deploy.checks.network_policies import allows
from deploy.checks.programs import ROOT, TOOLS, run

_SECRETS = {
    "trial": {
        "secret": SECRET,
        "database-password": "pw",
        "database-url": "postgresql://spades:pw@postgres:5432/spades",
        "grafana-password": "pw",
    },
    "production": {
        "secret": SECRET,
        "database-url": f"postgresql://spades:pw@{EXTERNAL_DATABASE}/spades",
        "nats-route-password": SECRET[:16],
        "grafana-password": "pw",
    },
}
_CUSTOM_GROUPS = ("gateway.networking.k8s.io/", "keda.sh/")


class Overlay:
    def __init__(self, name):
        built = run(TOOLS / "kustomize", "build", ROOT / "k8s/overlays" / name)
        self.objects, self.secret = list(yaml.safe_load_all(built)), _SECRETS[name]
        [self.namespace] = self.all("Namespace")
        self.custom_resources = [
            it for it in self.objects if it["apiVersion"].startswith(_CUSTOM_GROUPS)
        ]

    def all(self, *kinds):
        return {it["metadata"]["name"]: it for it in self.objects if it["kind"] in kinds}

    def pods(self):
        """One of each Deployment and Job, and all of each StatefulSet."""
        for name, workload in self.all("Deployment", "StatefulSet", "Job").items():
            spec, names = workload["spec"], [name]
            pod = spec["template"]["spec"]
            if workload["kind"] == "StatefulSet":
                names = [f"{name}-{number}" for number in range(spec.get("replicas", 1))]
                claims = [it["metadata"]["name"] for it in spec.get("volumeClaimTemplates", ())]
                disks = [{"name": it, "persistentVolumeClaim": {"claimName": it}} for it in claims]
                pod = pod | {"subdomain": spec["serviceName"]}
                pod["volumes"] = pod.get("volumes", []) + disks
            for each in names:
                metadata = spec["template"]["metadata"] | {
                    "namespace": self.namespace,
                    "name": each,
                }
                yield {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": pod}

    def containers(self):
        return [self._container(pod) for pod in self.pods()]

    def allows(self, caller, callee, port):
        """Each is the name of one of its pods, or a peer as `network_policies` describes one."""
        labels = {pod["metadata"]["name"]: pod["metadata"]["labels"] for pod in self.pods()}
        peers = [labels[it] if isinstance(it, str) else it for it in (caller, callee)]
        return allows(self.all("NetworkPolicy").values(), *peers, port)

    def _container(self, pod):
        [spec] = pod["spec"]["containers"]
        ports = {port["name"]: port["containerPort"] for port in spec.get("ports", ())}
        probes = [spec[key].get("httpGet") for key in spec if key.endswith("Probe")]
        container = Container(
            name=pod["metadata"]["name"],
            image=spec["image"],
            command=spec.get("command", []) + spec.get("args", []),
            variables=self._variables(spec),
            addresses=set(self._addresses(pod, ports)),
            is_job=pod["spec"].get("restartPolicy") == "Never",
            probes=[(ports[probe["port"]], probe["path"]) for probe in probes if probe],
            labels=pod["metadata"]["labels"],
        )
        volumes = {volume["name"]: volume for volume in pod["spec"].get("volumes", ())}
        for mount in spec.get("volumeMounts", ()):
            path, source = mount["mountPath"], volumes[mount["name"]].get("configMap")
            if not source:
                container.writable.append(path)
            elif "subPath" in mount:
                container.files[path] = self._data(source)[mount["subPath"]]
            else:
                container.files |= {f"{path}/{key}": it for key, it in self._data(source).items()}
        return container

    def _data(self, reference):
        return self.all("ConfigMap")[reference["name"]]["data"]

    def _variables(self, spec):
        variables = {}
        for source in spec.get("envFrom", ()):
            variables |= self._data(source["configMapRef"])
        for each in spec.get("env", ()):
            if "valueFrom" in each:
                reference = each["valueFrom"]["secretKeyRef"]
                if reference.get("optional"):
                    continue
                value = {"spades": self.secret}[reference["name"]][reference["key"]]
            else:
                value = re.sub(r"\$\((\w+)\)", lambda name: variables[name[1]], each["value"])
            variables[each["name"]] = value
        return variables

    def _addresses(self, pod, ports):
        """Those of headless Services, whose names stand for the pods themselves."""
        for name, service in self.all("Service").items():
            spec = service["spec"]
            selects = spec["selector"].items() <= pod["metadata"]["labels"].items()
            if selects and spec.get("clusterIP") == "None":
                for port in ports.values():
                    yield f"{name}:{port}"
                    if pod["spec"].get("subdomain") == name:
                        yield f"{pod['metadata']['name']}.{name}:{port}"
