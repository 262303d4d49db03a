"""A container, whether Compose or Kubernetes describes it."""

from dataclasses import dataclass, field

from deploy.checks.dockerfile import STAGES

# Left unquoted, NATS would take one that begins like this for a bad number.
SECRET = "5e7b09c1d2f34a6880e1b7c95d3f2a10"
SERVICES = {"gateway", "lobby", "matchmaker", "engine", "wallet", "bots"}


def stage_of(image):
    """The Dockerfile's stage that one of our images is built from."""
    return "bots" if image.endswith("-bots") else "services"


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
            stage = STAGES[stage_of(self.image)]
            self.command = [*stage.entrypoint, *self.command]
            self.variables = stage.variables | self.variables

    @property
    def program(self):
        return self.image.rpartition("/")[2].partition(":")[0]
