"""Plays an agent against itself under Kaggle's own loader, and writes down what happened.

Usage: rehearse.py MAIN.py RESULT.json PACKAGE_FOLDER...
"""

import json
import os
import resource
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

CLOCK_SECONDS = 600


def end_a_hang(count_steps: Callable[[], int]) -> None:
    """The loader looks at the clock only when a call returns."""
    before = -1
    while (steps := count_steps()) != before:
        before = steps
        time.sleep(CLOCK_SECONDS)
    os.write(2, f"\nthe agent gave no answer in {CLOCK_SECONDS} seconds\n".encode())
    os._exit(1)


def seat_result(steps: list[Any], all_logs: list[Any], seat: int) -> dict[str, Any]:
    logs = [step[seat] for step in all_logs if len(step) > seat and step[seat]]
    seconds = [log["duration"] for log in logs]
    return {
        "ending": steps[-1][seat].status,
        "first_reply": steps[1][seat].action,
        "calls": len(seconds),
        "seconds": sum(seconds),
        "load_seconds": seconds[0] if seconds else 0,
        "slowest_seconds": max(seconds[1:], default=0),
        "last_words": logs[-1]["stderr"] if logs else "",
    }


def main(agent: str, result: str, *packages: str) -> None:
    sys.path[:0] = packages
    import kaggle_environments

    environment = kaggle_environments.make("cabt", configuration={"bo": 3})
    threading.Thread(target=end_a_hang, args=[lambda: len(environment.steps)], daemon=True).start()
    environment.run([agent, agent])
    boards = [seat.observation.get("current") for step in environment.steps for seat in step]
    report = {
        "games": max((board["round"] for board in boards if board), default=0),
        "memory_bytes": 1024 * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss,
        "seats": [seat_result(environment.steps, environment.logs, seat) for seat in range(2)],
    }
    Path(result).write_text(json.dumps(report))


if __name__ == "__main__":
    main(*sys.argv[1:])
