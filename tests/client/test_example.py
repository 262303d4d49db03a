import re
import sys
from pathlib import Path

import pytest

from tests.support.processes import run_program
from tests.support.rig import Rig

PAGE = Path(__file__).parents[2] / "docs" / "protocol.md"


@pytest.mark.slow
async def test_the_example_in_the_docs_plays_a_game(tmp_path):
    [example] = re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL)
    async with Rig(f"sqlite:///{tmp_path}", fill_after_seconds=0) as rig:
        _, printed, errors = await run_program(sys.executable, "-c", example, rig.url)
    assert re.fullmatch(
        r"Playing...\nSeat \d won\. You have (95,000|113,000|104,000|101,000|99,500) chips\.\n",
        printed,
    ), errors
