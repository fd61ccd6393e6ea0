"""Five-way accuracy of ranking by source, on each half of the questions.

usage: choose.py DATA WORK [--wordnet PATH] [--only NAME ...]

The weights were chosen on every other question of each set, starting with the first. The rest are held out.
WORK keeps the ingested stores and the vectors, for the next run.
"""

import argparse
import json
import os
import statistics
from collections import defaultdict
from pathlib import Path

from affordkit import Engine, ingest
from affordkit.knowledge.facts import FactStore
from affordkit.ranking.defaults import fetch_model

SOURCES = ("conceptnet", "webchild", "wikipedia", "wordnet")
ROWS = {
    "packs": ((), False),
    **{f"packs + {source}": ((source,), False) for source in SOURCES},
    "packs + all four": (SOURCES, False),
    "packs + similarity": ((), True),
    "everything": (SOURCES, True),
}
TARGETS = {"packs": "mean 0.60", "everything": "mean 0.72, robo-csk above 0.519"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    parser.add_argument("--only", nargs="+", choices=ROWS, default=list(ROWS))
    args = parser.parse_args()
    paths = {
        "conceptnet": args.data / "conceptnet/everyday-assertions.csv.gz",
        "webchild": args.data / "webchild",
        "wikipedia": args.data / "wikipedia/leads.xml.bz2",
        "wordnet": args.wordnet,
    }
    sets = defaultdict(list)
    for case in map(json.loads, (args.data / "choose.jsonl").read_text(encoding="utf-8").splitlines()):
        sets[case["set"]].append(case)

    print("| Knowledge |", " | ".join(sets), "| mean | tuning half | held-out half | target |")
    for name in args.only:
        sources, similarity = ROWS[name]
        os.environ["AFFORDKIT_HOME"] = str(args.work / ("-".join(sources) or "packs"))
        os.environ["AFFORDKIT_EMBEDDER"] = "" if similarity else "none"
        for source in sources:
            if source not in FactStore().counts():
                getattr(ingest, f"ingest_{source}")(paths[source])
        if similarity:
            fetch_model()
        engine = Engine()
        right = [
            [engine.rank(case["goal"], case["choices"])[0].object == case["answer"] for case in cases]
            for cases in sets.values()
        ]
        figures = [statistics.mean(each) for each in right]
        halves = [statistics.mean(statistics.mean(each[start::2]) for each in right) for start in (0, 1)]
        cells = (f"{figure:.3f}" for figure in (*figures, statistics.mean(figures), *halves))
        print(f"| {name} |", " | ".join(cells), f"| {TARGETS.get(name, '')} |", flush=True)


if __name__ == "__main__":
    main()
