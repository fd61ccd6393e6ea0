"""Time `ask` beside the times that Fast Downward reports for itself, which leave out the start of its processes.

usage: python benchmarks/planner_times.py DATA [--cases 70] [--deliveries 30] [--seed 0]

All times are CPU times. Ours is a warm `ask` for one plan, from the text and the scene, over all choices of objects.
Fast Downward gets only the best choice: once with every action and its cost, and once as `costs=False` writes it.
"""

import argparse
import re
import statistics
import time
from itertools import islice
from pathlib import Path

from planners import SEARCH, fast_downward_log
from problems import Case, engine_for, solved_cases, solved_deliveries

RUNS = {"every action, with costs": (True, SEARCH), "the goal's actions, without costs": (False, "astar(lmcut())")}


def times(case: Case) -> dict[str, float]:
    engine, began = engine_for(case), time.process_time()
    engine.ask(case["goal"], scene=case["scene"], k=1)
    found = {"ask": time.process_time() - began}
    for name, (costs, search) in RUNS.items():
        log = fast_downward_log(engine.to_pddl(case["goal"], scene=case["scene"], costs=costs), search).stdout
        translated, searched = re.search(r"Done! \[([\d.]+)s CPU", log), re.search(r"Total time: ([\d.]+)s", log)
        if not (translated and searched):
            raise SystemExit(f"Fast Downward did not solve {case['id']}:\n{log[-500:]}")
        parts = {"translation": float(translated[1]), "search": float(searched[1])}
        found |= {f"{name}: {part}": seconds for part, seconds in {**parts, "both": sum(parts.values())}.items()}
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder with household.jsonl")
    for name, default in {"cases": 70, "deliveries": 30, "seed": 0}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    groups = {
        "household": islice(solved_cases(options.data / "household.jsonl", options.seed), options.cases),
        "deliveries": islice(solved_deliveries(options.seed), options.deliveries),
    }
    for group, cases in groups.items():
        results = [times(case) for case in cases]
        for what in results[0] if results else ():
            values = [1000 * result[what] for result in results]
            print(f"{len(values)} {group}, {what}: median {statistics.median(values):.1f} ms, most {max(values):.0f}")


if __name__ == "__main__":
    main()
