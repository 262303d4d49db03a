"""The Dockerfile's stages, as far as the checks need to know them."""

import json
import re
from dataclasses import dataclass

from deploy.checks.programs import ROOT


@dataclass
class Stage:
    base: str
    """The image that it starts from. One that starts from another stage has that one's steps."""
    steps: list[tuple[str, str]]

    @property
    def entrypoint(self):
        return json.loads(dict(self.steps)["ENTRYPOINT"])

    @property
    def variables(self):
        pairs = [pair for word, rest in self.steps if word == "ENV" for pair in rest.split()]
        return dict(pair.split("=") for pair in pairs)


def _read_stages():
    stages, text = {}, (ROOT / "deploy/Dockerfile").read_text().replace("\\\n", "")
    for word, rest in re.findall(r"^([A-Z]+) (.*)", text, re.MULTILINE):
        if word == "FROM":
            base, name = rest.split(" AS ")
            parent = stages.get(base, Stage(base, []))
            stage = stages[name] = Stage(parent.base, [*parent.steps])
        else:
            stage.steps.append((word, rest))
    return stages


STAGES = _read_stages()
