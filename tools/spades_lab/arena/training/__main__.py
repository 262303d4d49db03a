"""`python -m spades_lab.arena.training pairs`: learns one set of weights from nothing."""

from pathlib import Path
from typing import Annotated

import typer
from rich.progress import track

from spades_ai.expert.weights import FOLDER, Seating
from spades_lab.arena.training.loop import train, untrained


def main(
    seating: Seating,
    rounds: Annotated[int, typer.Option(min=1)] = 20_000,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    folder: Annotated[Path, typer.Option(exists=True, file_okay=False, writable=True)] = FOLDER,
) -> None:
    """Learn the expert's weights for one seating, and write them to FOLDER/SEATING.npz."""
    model = untrained(seed)
    for _ in track(train(model, seating, rounds, seed), description="Training", total=rounds):
        pass
    model.save(folder / f"{seating}.npz")


if __name__ == "__main__":
    typer.run(main)
