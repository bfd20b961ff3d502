"""Times `tcg replays import` on one core beside `json.loads`, then on ever larger dumps.

Usage: python3 benches/import_speed.py TCG EPISODES [GIGABYTES ...]

EPISODES is a folder of `.json.zst` episodes, which needs the `zstd` program. Times are CPU times.
"""

import gc
import gzip
import itertools
import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

# An episode's id is within its first bytes, so its copies can share the compressed rest.
HEAD = 4096
ID = re.compile(rb'("EpisodeId": |"id": ")')


def texts(episodes: Path) -> Iterator[bytes]:
    for path in sorted(episodes.rglob("*.json.zst")):
        yield subprocess.check_output(["zstd", "--decompress", "--stdout", path])


def loads_seconds(folder: Path, *, collect: bool) -> float:
    """The time in `json.loads` alone: not in reading the files, nor in freeing the result."""
    (gc.enable if collect else gc.disable)()
    seconds = 0.0
    for path in folder.iterdir():
        text = path.read_text()
        start = time.process_time()
        episode = json.loads(text)
        seconds += time.process_time() - start
        del episode
    return seconds


def report_import(label: str, size: int, tcg: str, source: Path, *options: str) -> None:
    with tempfile.TemporaryDirectory() as out:
        timed = ["time", "--format=%U %S %M", tcg, "replays", "import", str(source), *options]
        done = subprocess.run([*timed, "--out", out, "--json"], capture_output=True, check=True)
        stored = sum(part.stat().st_size for part in Path(out).iterdir())
    user, system, kilobytes = map(float, done.stderr.split()[-3:])
    added = json.loads(done.stdout)
    print(
        f"{label}: {user + system:.2f} s, {size / 1e6 / (user + system):.0f} MB/s, "
        f"peak {kilobytes / 1e3:.0f} MB; {added['decisions']} decisions in {stored} bytes, "
        f"skipped {added['skipped']}"
    )


def compare(tcg: str, episodes: Path, scratch: Path) -> None:
    plain, dump, size = scratch / "plain", scratch / "dump.zip", 0
    plain.mkdir()
    with zipfile.ZipFile(dump, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, text in enumerate(texts(episodes)):
            size += (plain / f"{number}.json").write_bytes(text)
            archive.writestr(f"{number}.json", text)
    for label, collect in [("json.loads", True), ("json.loads, collector off", False)]:
        seconds = loads_seconds(plain, collect=collect)
        print(f"{label}: {seconds:.2f} s, {size / 1e6 / seconds:.0f} MB/s")
    for label, source in [("plain", plain), ("zip", dump), ("zstd", episodes)]:
        report_import(label, size, tcg, source, "--threads=1")
    shutil.rmtree(plain)


def scale(tcg: str, episodes: Path, scratch: Path, gigabytes: list[float]) -> None:
    parts = [(text[:HEAD], gzip.compress(text[HEAD:], 4), len(text)) for text in texts(episodes)]
    dump, size = scratch / "copies", 0
    dump.mkdir()
    copies = enumerate(itertools.cycle(parts), start=1)
    for wanted in sorted(gigabytes):
        while size < wanted * 1e9:
            number, (head, rest, length) = next(copies)
            renamed = ID.sub(rb"\g<1>%d" % number, head)
            (dump / f"{number}.json.gz").write_bytes(gzip.compress(renamed) + rest)
            size += length
        report_import(f"{wanted:g} GB of gzip, all cores", size, tcg, dump)


def main() -> None:
    tcg, episodes, *gigabytes = sys.argv[1:]
    with tempfile.TemporaryDirectory() as scratch:
        compare(tcg, Path(episodes), Path(scratch))
        if gigabytes:
            scale(tcg, Path(episodes), Path(scratch), [float(size) for size in gigabytes])


if __name__ == "__main__":
    main()
