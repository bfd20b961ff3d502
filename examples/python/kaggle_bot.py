"""A Kaggle bot that takes any sure win, and otherwise searches.

Copy it to `main.py`, with the package beside it; docs/python.md has the commands.
"""

from collections.abc import Mapping
from typing import Any

import tcg

SIMULATIONS = 200
# Kaggle allows 600 seconds a game, which has a few hundred decisions at most.
SECONDS = 0.5

tracker = tcg.Tracker("dragapult")
player = tcg.Player("default")


def choose(game: tcg.Game) -> int:
    winning = tcg.winning_move(game)
    if winning is not None:
        return winning
    return player.search(game, SIMULATIONS, seconds=SECONDS).best


# Kaggle calls the last function in the file.
def agent(observation: Mapping[str, Any]) -> list[int]:
    return tracker.answer(observation, choose)
