"""Run goal cases through Engine.ask and count those that meet their expectations.

usage: plans.py CASES.jsonl [--show N] [--robot JSON] [--at-least SET=SHARE ...]

A case has a goal, maybe a scene and a robot, and `expect`:
  status, not_status   the answer's status is (not) one of these
  uses, avoids         scene ids that the best plan must (not) name; a part stands for its whole in `uses`
  makes, does_not_make [id, property pattern, value]: states that the best plan brings about
  max_steps            the most steps that it may have
  order                scene ids, in the order the best plan first names them
  verbs                patterns that the best plan's verbs match, in order
  no_verbs             patterns that none of its verbs match
  delivers             [object, destination]: where the object is last put
  rejected             scene ids that the answer rejects with a reason
  first                pattern for the best candidate
  candidates           patterns that each match one of the best eight candidates
  not_candidates       patterns that match none of the best five
"""

import argparse
import json
import re
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from thresholds import add_thresholds, exit_on_shortfall

from affordkit import Engine

ROLES = ("object", "instrument", "destination")


def faults(answer: dict[str, Any], case: dict[str, Any]) -> Iterator[str]:
    status, expect = answer["status"], case["expect"]
    if status not in expect.get("status", [status]) or status in expect.get("not_status", []):
        yield f"status is {status}"
        return
    plan = answer["plans"][0] if answer["plans"] else {"steps": [], "makes": {}}
    steps = plan["steps"]
    if len(steps) > expect.get("max_steps", len(steps)):
        yield f"has {len(steps)} steps"

    def made(thing: str, pattern: str, value: bool) -> bool:
        return any(re.fullmatch(pattern, p) and v == value for p, v in plan["makes"].get(thing, {}).items())

    yield from (f"does not make {state}" for state in expect.get("makes", []) if not made(*state))
    yield from (f"makes {state}" for state in expect.get("does_not_make", []) if made(*state))

    named = list(dict.fromkeys(step.get(role) for step in steps for role in ROLES))
    wholes = [o.get("part_of") for o in case.get("scene", {}).get("objects", []) if o["id"] in named]
    yield from (f"does not use {i}" for i in expect.get("uses", []) if i not in named + wholes)
    yield from (f"uses {i}" for i in expect.get("avoids", []) if i in named)
    order = expect.get("order", [])
    if [i for i in named if i in order] != order:
        yield f"does not follow the order {order}"

    verbs = [step["verb"] for step in steps]
    remaining = iter(verbs)
    if not all(any(re.search(p, verb) for verb in remaining) for p in expect.get("verbs", [])):
        yield f"verbs are {verbs}"
    yield from (f"has verb {v}" for p in expect.get("no_verbs", []) for v in verbs if re.search(p, v))

    last_put = {
        step.get("object"): step.get("destination")
        for step in steps
        if step.get("destination") or (step["actor"] == "robot" and re.match("grasp|pick", step["verb"]))
    }
    for thing, place in expect.get("delivers", []):
        if last_put.get(thing) != place:
            yield f"{thing} ends at {last_put.get(thing)}, not {place}"

    rejected = {r["object"] for r in answer["rejected"] if r["reason"]}
    yield from (f"does not reject {i}" for i in expect.get("rejected", []) if i not in rejected)

    ranked = [c["object"] for c in answer["candidates"]]
    if "first" in expect and not (ranked and re.search(expect["first"], ranked[0])):
        yield f"best candidates are {ranked[:3]}"
    for pattern in expect.get("candidates", []):
        if not any(re.search(pattern, name) for name in ranked[:8]):
            yield f"no candidate matches {pattern}"
    for pattern in expect.get("not_candidates", []):
        yield from (f"offers {name}" for name in ranked[:5] if re.search(pattern, name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--show", type=int, default=0, help="print this many failing cases")
    parser.add_argument("--robot", type=json.loads, help="JSON profile for cases that name none")
    add_thresholds(parser)
    args = parser.parse_args()

    engines: dict[str, Engine] = {}
    passed, wrong_plan, seconds = defaultdict(list), [], []
    for case in map(json.loads, args.cases.read_text(encoding="utf-8").splitlines()):
        case.setdefault("robot", args.robot)
        robot = json.dumps(case["robot"])
        if robot not in engines:
            engines[robot] = Engine(robot=case["robot"])
        start = time.perf_counter()
        answer = engines[robot].ask(case["goal"], scene=case.get("scene")).to_dict()
        seconds.append(time.perf_counter() - start)
        found = list(faults(answer, case))
        passed[case["set"]].append(not found)
        wrong_plan.append(bool(found) and answer["status"] == "solved")
        if found and args.show > 0:
            args.show -= 1
            print(f"{case['id']}: {case['goal']!r}: {'; '.join(found)}")

    figures = {name: statistics.mean(results) for name, results in passed.items()}
    figures["no-wrong-plan"] = 1 - statistics.mean(wrong_plan)
    ms = sorted(s * 1000 for s in seconds)
    print(f"median {statistics.median(ms):.1f} ms, p99 {ms[int(len(ms) * 0.99)]:.0f} ms")
    exit_on_shortfall(figures, args.at_least)


if __name__ == "__main__":
    main()
