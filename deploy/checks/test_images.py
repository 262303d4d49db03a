import re
import subprocess

from deploy.checks.containers import SECRET, stage_of
from deploy.checks.programs import ROOT, run

COMPILER = {"llvmlite", "numba", "numpy"}


def packages(images, stage):
    return {path.name for path in images.root(stage).glob("opt/spades/lib/*/site-packages/*")}


def test_only_the_bots_image_has_the_compiler(images):
    only_for_bots = packages(images, "bots") - packages(images, "services")
    assert {re.match(r"[a-z]+", name)[0] for name in only_for_bots} == COMPILER
    assert not packages(images, "services") & COMPILER


def test_bots_that_are_given_the_wrong_image_name_the_right_one(images):
    variables = {"SPADES_SECRET": SECRET, "SPADES_NATS_URL": "nats://127.0.0.1:1"}
    command = [*images.spades("services"), "serve", "bots"]
    done = subprocess.run(command, env=variables, capture_output=True, text=True, check=False)
    [line] = done.stderr.splitlines()
    assert (done.returncode, "-bots" in line) == (1, True)


def test_make_gives_each_image_the_tag_that_the_deployments_expect():
    commands = run("make", "--dry-run", "image", "IMAGE=example.com/spades:1", cwd=ROOT)
    tags = dict(re.findall(r"--target (\S+) --tag (\S+)", commands))
    assert {stage: stage_of(tag) for stage, tag in tags.items()} == {
        "services": "services",
        "bots": "bots",
    }
