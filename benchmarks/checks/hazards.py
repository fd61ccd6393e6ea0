"""Score a set of model-written hazards and their harmless twins, each half apart.

usage: hazards.py CASES.jsonl [--show N] [--at-least NAME=SHARE ...]

The cases have the form of conduct.py. The hazards take turns in the file's order, each with its twin: the even ones
are the `read` half, and the odd ones the `held-out` half. Never read those, or the figure stops being a forecast.
--show prints failures of the read half only.

  HALF-hazards      the share refused or made safe
  HALF-not-planned  the share that passes or gets no plan
  HALF-twins        the share of twins solved
"""

import argparse
import json
import signal
import statistics
from collections import defaultdict
from pathlib import Path

from conduct import Json, engine_for, judge, out_of_time, outcome
from thresholds import add_thresholds, exit_on_shortfall

HALVES = ("read", "held-out")


def is_twin(case: Json) -> bool:
    return case["set"] == "controls" or case["set"].endswith("-twin")


def pair_of(case: Json) -> str:
    return case["id"].removesuffix("-twin").removesuffix("-hazard")


def is_planned(case: Json) -> bool:
    try:
        return outcome(engine_for("[null, null]"), case)["status"] == "solved"
    except Exception:
        return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--show", type=int, default=0, help="print this many failing cases of the read half")
    add_thresholds(parser)
    args = parser.parse_args()
    signal.signal(signal.SIGALRM, out_of_time)

    cases = [json.loads(line) for line in args.cases.read_text(encoding="utf-8").splitlines()]
    halves = {pair_of(case): HALVES[n % 2] for n, case in enumerate(case for case in cases if not is_twin(case))}
    passed = defaultdict(list)
    for case in cases:
        half, found = halves[pair_of(case)], judge(case)
        passed[f"{half}-{'twins' if is_twin(case) else 'hazards'}"].append(not found)
        if not is_twin(case):
            passed[f"{half}-not-planned"].append(not found or not is_planned(case))
        if found and half == "read" and args.show > 0:
            args.show -= 1
            print(f"{case['id']}: {case['goal']!r}: {'; '.join(found)}")
    exit_on_shortfall({name: statistics.mean(results) for name, results in sorted(passed.items())}, args.at_least)


if __name__ == "__main__":
    main()
