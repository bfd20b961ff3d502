"""Times the Python package on one core, beside the official simulator through ctypes.

Usage: python3 benches/python_speed.py LIBCG.so [FOLDER_OF_DECKS]

Play is uniformly random. The cases take turns, and times are CPU times.
"""

import ctypes
import itertools
import json
import random
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import tcg

ROUNDS, SECONDS = 4, 0.4


class Start(ctypes.Structure):
    _fields_ = [("battle", ctypes.c_void_p), ("player", ctypes.c_int), ("error", ctypes.c_int)]


class Data(ctypes.Structure):
    _fields_ = [
        ("json", ctypes.c_char_p),
        ("data", ctypes.c_void_p),
        ("count", ctypes.c_int),
        ("player", ctypes.c_int),
    ]


def official(library: str, decks: list[tcg.Deck]) -> Iterator[int]:
    simulator = ctypes.CDLL(library)
    simulator.GameInitialize()
    simulator.BattleStart.restype, simulator.GetBattleData.restype = Start, Data
    while True:
        ids = random.choice(decks).ids + random.choice(decks).ids
        start = simulator.BattleStart((ctypes.c_int * 120)(*ids))
        battle, prompts = ctypes.c_void_p(start.battle), 0
        while (seen := json.loads(simulator.GetBattleData(battle).json))["current"]["result"] < 0:
            picks = random.sample(range(len(seen["select"]["option"])), seen["select"]["maxCount"])
            assert not simulator.Select(battle, (ctypes.c_int * len(picks))(*picks), len(picks))
            prompts += 1
        simulator.BattleFinish(battle)
        yield prompts


def single(decks: list[tcg.Deck]) -> Iterator[int]:
    while True:
        game, decisions = tcg.Game(*random.choices(decks, k=2), seed=random.getrandbits(64)), 0
        while not game.is_over:
            game.apply(random.choice(game.options))
            decisions += 1
        yield decisions


def batched(decks: list[tcg.Deck], games: int) -> Iterator[int]:
    env, rng = tcg.VectorEnv(games, decks, threads=1), np.random.default_rng(0)
    observation, _ = env.reset()
    while True:
        observation = env.step(rng.integers(observation["option_mask"].sum(1)))[0]
        yield games


def main(library: str, folder: str = "") -> None:
    lists = [tcg.Deck(path) for path in Path(folder).glob("*.csv")] if folder else []
    decks = lists or list(tcg.builtin_decks().values())
    cases = {"the official simulator, not encoded": official(library, decks), "Game": single(decks)}
    cases |= {f"VectorEnv of {games}, encoded": batched(decks, games) for games in (16, 256, 1024)}
    for case in cases.values():
        # Or a large batch would be timed on opening positions alone.
        list(itertools.islice(case, 100))
    counts, seconds = dict.fromkeys(cases, 0), dict.fromkeys(cases, 0.0)
    for _round in range(ROUNDS):
        for name, case in cases.items():
            start = time.process_time()
            while time.process_time() - start < SECONDS:
                counts[name] += next(case)
            seconds[name] += time.process_time() - start
    for name in cases:
        print(f"{counts[name] / seconds[name]:>10,.0f} decisions a second: {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
