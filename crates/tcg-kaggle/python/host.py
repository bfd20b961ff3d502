"""Runs one Kaggle agent as Kaggle does: an observation on each line in, an answer on each line out.

Usage: host.py MAIN.py CONFIGURATION
"""

import json
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any


class Struct(dict[str, Any]):
    """On Kaggle, an observation's keys are attributes too."""

    def __init__(self, entries: dict[str, Any]) -> None:
        super().__init__(entries)
        self.__dict__ = self


def load(path: Path) -> Callable[..., Any]:
    """The last callable that the file defines. It runs as bare text, with no `__file__`."""
    names: dict[str, Any] = {}
    sys.path.append(str(path.parent))
    exec(compile(path.read_bytes(), str(path), "exec"), names)
    sys.path.pop()
    callables: list[Callable[..., Any]] = [it for it in names.values() if callable(it)]
    if not callables:
        sys.exit(f"{path.name} defines nothing to call")
    return callables[-1]


def end_with(parent: int) -> None:
    """A referee that is killed cannot end an agent that hangs."""
    while os.getppid() == parent:
        time.sleep(1)
    os.killpg(0, signal.SIGKILL)


def main(path: str, configuration_json: str) -> None:
    threading.Thread(target=end_with, args=[os.getppid()], daemon=True).start()
    configuration = Struct({**json.loads(configuration_json), "__raw_path__": path})
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "w", buffering=1) as replies:
        # Whatever the agent reads or prints must not touch the conversation.
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        agent = load(Path(path))
        count = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
        for line in requests:
            arguments = [json.loads(line, object_hook=Struct), configuration]
            print(json.dumps(agent(*arguments[:count]), default=repr), file=replies)


if __name__ == "__main__":
    main(*sys.argv[1:])
