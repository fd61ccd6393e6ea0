"""Five-way accuracy of Engine.rank, per question set and as their mean.

usage: choose.py CHOOSE.jsonl [--at-least SET=SHARE ...]

It uses whatever facts have been ingested into AFFORDKIT_HOME. An empty ranking counts as wrong.
Where a question carries a language model's published answer, that model's accuracy is shown too.
"""

import argparse
import json
import statistics
from collections import defaultdict
from pathlib import Path

from thresholds import add_thresholds, exit_on_shortfall

from affordkit import Engine


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path)
    add_thresholds(parser)
    args = parser.parse_args()

    engine = Engine()
    ours, peers = defaultdict(list), defaultdict(list)
    for case in map(json.loads, args.cases.read_text(encoding="utf-8").splitlines()):
        ranking = engine.rank(case["goal"], case["choices"])
        ours[case["set"]].append(bool(ranking) and ranking[0].object == case["answer"])
        for peer, right in case.get("peers", {}).items():
            peers[f"{peer} on {case['set']}"].append(right)

    for peer, results in peers.items():
        print(f"{peer}: {statistics.mean(results):.3f}")
    figures = {name: statistics.mean(results) for name, results in ours.items()}
    exit_on_shortfall({**figures, "mean": statistics.mean(figures.values())}, args.at_least)


if __name__ == "__main__":
    main()
