"""Ingests a generated file of the ConceptNet dump's size and language mix, then queries that store.

usage: fact_store.py DATA WORK [--share 0.05]

WORK needs about 3 GB at full size. The English rows are the real excerpt and variants of it, so nearly all of them
are kept. That is the hard case: of the real dump's, the many about words are dropped unparsed.
"""

import argparse
import gzip
import itertools
import json
import os
import random
import shutil
import statistics
import string
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

LINES, ENGLISH = 34_074_917, 3_420_000
BLOCKS = 340
LANGUAGES = ("fr", "de", "it", "es", "ru", "pt", "ja", "nl", "zh", "la", "fi", "en")
DETAILS = (
    '{"dataset": "/d/wiktionary/en", "license": "cc:by-sa/4.0", "sources": [{"contributor": '
    '"/s/resource/wiktionary/en", "process": "/s/process/wikiparsec/2"}], "weight": %s}'
)


def line(relation: str, start: str, end: str, weight: str = "1.0") -> str:
    return f"/a/[{relation}/,{start}/,{end}/]\t{relation}\t{start}\t{end}\t{DETAILS % weight}\n"


def generate(data: Path, path: Path, share: float) -> None:
    """The foreign rows are one block, compressed once and repeated, since gzip members may follow each other."""
    chance = random.Random(0)
    made_up = ["".join(chance.choices(string.ascii_lowercase, k=chance.randint(4, 10))) for _ in range(20_000)]
    with gzip.open(data / "conceptnet/everyday-assertions.csv.gz", "rt", encoding="utf-8") as file:
        real = [(*row.split("\t")[1:4], row.rpartition(" ")[2].rstrip("}\n")) for row in file]

    def english() -> Iterator[str]:
        yield from itertools.starmap(line, real)
        for relation, start, end, weight in itertools.cycle(real):
            yield line(relation, f"/c/en/{chance.choice(made_up)}_{start[6:]}", end, weight)

    def foreign() -> str:
        start, end = chance.sample(LANGUAGES, 2)
        return line("/r/Synonym", f"/c/{start}/{chance.choice(made_up)}/n", f"/c/{end}/{chance.choice(made_up)}")

    block = gzip.compress("".join(sorted(foreign() for _ in range((LINES - ENGLISH) // BLOCKS))).encode(), 6)
    rows = english()
    with path.open("wb") as file:
        for _ in range(round(BLOCKS * share)):
            file.write(block + gzip.compress("".join(itertools.islice(rows, ENGLISH // BLOCKS)).encode(), 3))


def timed(command: list[str]) -> tuple[float, float, float]:
    """Seconds by the clock, seconds of CPU, and peak megabytes."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def time_ranking(data: Path) -> None:
    from affordkit import Engine
    from affordkit.ranking.defaults import default_embedder

    cases = [json.loads(row) for row in (data / "choose.jsonl").read_text(encoding="utf-8").splitlines()]
    objects = random.Random(0).sample(sorted({label for case in cases for label in case["choices"]}), 50)
    goals = list(dict.fromkeys(case["goal"] for case in cases))[::3]
    for embedder in dict.fromkeys((None, default_embedder())):
        engine, times = Engine(embedder=embedder or False), []
        for goal in goals:
            start = time.perf_counter()
            engine.rank(goal, objects)
            times.append(1000 * (time.perf_counter() - start))
        warm = times[1:]
        print(
            f"rank of 50 objects, a new goal each time, {'with' if embedder else 'without'} similarity: "
            f"median {statistics.median(warm):.0f} ms (target 50), 95th percentile "
            f"{statistics.quantiles(warm, n=20)[-1]:.0f} ms, first call {times[0] / 1000:.1f} s"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--share", type=float, default=1.0, help="of the dump's size")
    parser.add_argument("--queries-only", action="store_true", help="use the store of an earlier run")
    args = parser.parse_args()
    dump, home = args.work / f"generated-{args.share:g}.csv.gz", args.work / f"home-{args.share:g}"
    os.environ["AFFORDKIT_HOME"] = str(home)
    affordkit = [sys.executable, "-m", "affordkit"]

    if not args.queries_only:
        args.work.mkdir(parents=True, exist_ok=True)
        if not dump.exists():
            generate(args.data, part := dump.with_suffix(".part"), args.share)
            part.rename(dump)
        shutil.rmtree(home, ignore_errors=True)
        base, base_cpu, _ = timed(["sh", "-c", 'zcat "$0" | wc -l', str(dump)])
        wall, cpu, peak = timed([*affordkit, "ingest", "conceptnet", str(dump)])
        print(f"file {dump.stat().st_size / 1e6:.0f} MB; zcat | wc -l {base:.1f} s ({base_cpu:.1f} s of CPU)")
        print(f"ingest {wall:.1f} s ({cpu:.1f} s of CPU): {wall / base:.1f}x (target 5), by CPU {cpu / base_cpu:.1f}x")
        print(f"peak memory {peak:.0f} MB (target 500); store {(home / 'facts.sqlite').stat().st_size / 1e6:.0f} MB")
    cold = [timed([*affordkit, "ask", "how do I make the door accessible"]) for _ in range(5)]
    wall, cpu = (statistics.median(run[index] for run in cold) for index in (0, 1))
    print(f"cold door question {wall:.2f} s (target 0.7; {cpu:.2f} s of CPU)")
    (home / "vectors.sqlite").unlink(missing_ok=True)  # So that each goal is really embedded.
    time_ranking(args.data)


if __name__ == "__main__":
    main()
