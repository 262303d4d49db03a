from deploy.checks.programs import ROOT, TOOLS, run


def test_the_protos_pass_bufs_standard_rules():
    run(TOOLS / "buf", "lint", cwd=ROOT / "protos")
