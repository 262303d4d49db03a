"""`make bench`: applies loads to a private cluster and to the rivals, and prints what each cost."""

import argparse
import asyncio
import json
import sys
from pathlib import Path

from rich.console import Console

from spades_lab.bench.scenarios import DEFAULT_SCENARIOS, SCENARIOS, Results, Scenario
from spades_lab.dependency_check import require_lab_extra
from spades_runtime.lifecycle.run_until_signal import run_to_completion


async def bench(names: list[str], rivals: Path | None) -> None:
    from spades_lab.bench.run import measure  # Only once the lab extra is known to be there.

    for name in names:
        scenario = SCENARIOS[name]
        with Console(stderr=True).status(name) as status:
            results = await measure(scenario, status.update)
        for rival in ("boardgame", "colyseus") if scenario.with_rivals and rivals else ():
            theirs = await _measure_rival(rival, scenario, rivals)
            ratio = results["cpu_us_per_move"]["all"] / theirs["cpu_us_per_move"]
            results |= {rival: theirs, f"cpu_ratio_to_{rival}": round(ratio, 2)}
        lines = (f"  {key}: {json.dumps(it)}\n" for key, it in results.items() if it != {})
        sys.stdout.write(f"{name}\n{''.join(lines)}")
        sys.stdout.flush()


async def _measure_rival(name: str, scenario: Scenario, folder: Path | None) -> Results:
    options = {
        "tables": scenario.players // 4,
        "think": scenario.think_seconds,
        "seconds": scenario.seconds,
    }
    arguments = [word for key, value in options.items() for word in (f"--{key}", str(value))]
    process = await asyncio.create_subprocess_exec(
        "node", "run.mjs", name, *arguments, cwd=folder, stdout=asyncio.subprocess.PIPE
    )
    printed, _ = await process.communicate()
    if process.returncode:
        sys.exit(f"The run on {name} failed.")
    results: Results = json.loads(printed.splitlines()[-1])
    return results


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=SCENARIOS)
    parser.add_argument("--rivals", type=Path, help="the folder of the rivals' servers")
    given = parser.parse_args()
    require_lab_extra("aiohttp")
    run_to_completion(bench(given.only or list(DEFAULT_SCENARIOS), given.rivals))
