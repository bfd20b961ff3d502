"""A Kaggle agent made by `tcg submit`: it hands each observation to the library beside it.

Kaggle runs this file as bare text, with no `__file__`, and calls the last callable that it defines.
"""

import ctypes
import json
import sys
from pathlib import Path
from typing import Any


def find_folder() -> Path:
    """Where this text was read from, or else the end of the path, where the loader puts that."""
    source = Path(find_folder.__code__.co_filename)
    folders = [source.parent] if source.is_file() else map(Path, reversed(sys.path))
    found = (folder.resolve() for folder in folders if (folder / "deck.csv").is_file())
    return next(found, Path("/kaggle_simulations/agent"))


FOLDER = find_folder()


class Player:
    """The native library. An exception would forfeit the match, so none gets out."""

    def __init__(self) -> None:
        self.failure: str | None = None
        self.handle: int | None = None
        try:
            self.library = ctypes.CDLL(str(FOLDER / "libtcg.so"))
            self.library.tcg_open.argtypes = [ctypes.c_char_p]
            self.library.tcg_open.restype = ctypes.c_void_p
            self.library.tcg_answer.argtypes = [ctypes.c_void_p, ctypes.c_char_p]
            self.library.tcg_answer.restype = ctypes.c_char_p
            self.handle = self.library.tcg_open(bytes(FOLDER))
            if self.handle is None:
                self.failure = "deck.csv is not a legal deck"
        except Exception as error:
            self.failure = f"the library does not load: {error}"

    def answer(self, observation: dict[str, Any]) -> list[int]:
        try:
            text = self.library.tcg_answer(self.handle, json.dumps(observation).encode())
            reply = json.loads(text)
            answer, status = reply["answer"], reply["status"]
        except Exception as error:
            self.failure = self.failure or f"the library gave no answer: {error}"
            answer, status = self.any_legal(observation["select"]), {}
        status["failure"] = self.failure or status.get("failure")
        # Kaggle keeps this in the agent's log. No call is known to be the last, so each prints it.
        print("tcg:", json.dumps(status), file=sys.stderr)
        return list(answer)

    @staticmethod
    def any_legal(select: dict[str, Any] | None) -> list[int]:
        if select is None:
            return [int(line) for line in (FOLDER / "deck.csv").read_text().split()]
        return list(range(select["maxCount"]))


PLAYER = Player()


def agent(observation: dict[str, Any]) -> list[int]:
    return PLAYER.answer(observation)
