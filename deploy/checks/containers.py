"""A container, whether Compose or Kubernetes describes it."""

import json
import re
from dataclasses import dataclass, field

from deploy.checks.programs import ROOT

# Left unquoted, NATS would take one that begins like this for a bad number.
SECRET = "5e7b09c1d2f34a6880e1b7c95d3f2a10"
SERVICES = {"gateway", "lobby", "matchmaker", "engine", "wallet", "bots"}

_FINAL_STAGE = (ROOT / "deploy/Dockerfile").read_text().rpartition("\nFROM ")[2]
ENTRYPOINT = json.loads(re.search(r"^ENTRYPOINT (.*)", _FINAL_STAGE, re.MULTILINE)[1])
IMAGE_VARIABLES = dict(
    pair.split("=") for pair in re.search(r"^ENV (.*)", _FINAL_STAGE, re.MULTILINE)[1].split()
)


@dataclass(eq=False)
class Container:
    name: str
    image: str
    command: list[str]
    variables: dict[str, str]
    addresses: set[str]
    """Each `host:port` by which the others reach it."""
    is_job: bool = False
    files: dict[str, str] = field(default_factory=dict)
    writable: list[str] = field(default_factory=list)
    probes: list[tuple[int, str]] = field(default_factory=list)
    labels: dict[str, str] = field(default_factory=dict)

    def __post_init__(self):
        if self.program == "spades-platform":
            self.command = [*ENTRYPOINT, *self.command]
            self.variables = IMAGE_VARIABLES | self.variables

    @property
    def program(self):
        return self.image.rpartition("/")[2].partition(":")[0]
