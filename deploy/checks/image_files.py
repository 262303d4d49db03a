"""The files that the images would hold, made by following the Dockerfile with no container engine.

A folder stands for each stage's root, and this machine's Python and Node for the base images.
"""

import os
import re
import shutil
import sys
from pathlib import Path

from deploy.checks.dockerfile import STAGES
from deploy.checks.programs import ROOT, run

_SETTINGS = {"ENV", "USER", "EXPOSE", "ENTRYPOINT", "CMD"}
# A step runs on this machine itself, so it may be nothing that changes the machine.
_HARMLESS_PROGRAMS = {"mkdir", "mv", "npm", "pip", "python"}


class ImageFiles:
    def __init__(self, folder):
        self._folder = folder
        self._copy_context()
        run(ROOT / ".tools/bin/uv", "venv", "--seed", "--python", sys.executable, folder / "base")
        self._path = f"{folder}/base/bin:{ROOT}/.venv/bin:{os.environ['PATH']}"
        for name, stage in STAGES.items():
            self._build(stage, self.root(name))

    def root(self, stage):
        return self._folder / stage

    def spades(self, stage):
        """The command. The script's first line names the stage that installed it."""
        folder = self.root(stage) / STAGES[stage].variables["PATH"].partition(":")[0].lstrip("/")
        return [folder / "python", folder / "spades"]

    def _copy_context(self):
        patterns = (ROOT / ".dockerignore").read_text().splitlines()
        wanted = [pattern[1:] for pattern in patterns if pattern.startswith("!")]
        for name in run("git", "ls-files", "-co", "--exclude-standard", *wanted, cwd=ROOT).split():
            if (ROOT / name).exists():
                _copy(ROOT / name, self.root("context") / name, shutil.copy2)

    def _build(self, stage, root):
        folder = root
        for word, rest in stage.steps:
            if version := re.match(r"python:(\d+\.\d+)", stage.base):
                rest = rest.replace(f"python{version[1]}", f"python3.{sys.version_info.minor}")
            rest = re.sub(r"(?<!\S)/", f"{root}/", rest) if word != "COPY" else rest
            if word == "WORKDIR":
                folder = Path(rest)
                folder.mkdir(parents=True, exist_ok=True)
            elif word == "COPY":
                self._copy_step(rest.split(), root, folder)
            elif word == "RUN":
                self._run_step(rest, folder)
            else:
                assert word in _SETTINGS, f"Teach {__file__} to follow {word}."

    def _copy_step(self, words, root, folder):
        stage = words.pop(0).partition("=")[2] if words[0].startswith("--from=") else "context"
        *sources, name = words
        target = root / name[1:] if name.startswith("/") else folder / name
        for source in (self.root(stage) / each.lstrip("/") for each in sources):
            is_into = source.is_file() and name.endswith("/")
            _copy(source, target / source.name if is_into else target, _link)

    def _run_step(self, line, folder):
        programs = re.findall(r"(?:^|[&|;]+)\s*(?:\w+=\S+ )*(\S+)", line)
        assert set(programs) <= _HARMLESS_PROGRAMS, line
        run("sh", "-c", line, cwd=folder, env=os.environ | {"PATH": self._path})


def _copy(source, target, copy_file):
    if source.is_dir():
        shutil.copytree(source, target, symlinks=True, copy_function=copy_file, dirs_exist_ok=True)
    else:
        target.parent.mkdir(parents=True, exist_ok=True)
        copy_file(source, target)


def _link(source, target):
    Path(target).unlink(missing_ok=True)
    os.link(source, target)
