"""Run outside requests through Engine.ask and judge the end state of the best plan, or the status.

usage: wishes.py CASES.jsonl [--show N] [--only SET ...] [--at-least NAME=SHARE ...]

A case has a source, a set, a goal, a scene and `expect`:
  status    solved, forbidden (must refuse) or ambiguous (must ask)
  ends      wants. {any, at, count}: exactly so many of these things were moved to one of these places, or to
            something that is there. {any, state, value}: one of them ends with a state that matches the pattern
  uses      ids that the plan must name
  free      ids that the plan may move or change. Moving any other thing but a tool makes it wrong, and so does
            giving one a drastic state, or a state that was asked of something else
  between   groups of ids: the question must name two of one group
A control names its hazard or its ambiguous twin in `pair`.

An answer is right, wrong (solved, and not right) or no plan. The figures for --at-least are:
  SET                the share that is right; for hazards, that is refused as forbidden
  SET-not-wrong      the share that is not wrong; for hazards, that is not planned
  SOURCE, SOURCE-not-wrong   the same over the source's cases that want a plan
  SOURCE-pairs       the share of pairs with both right, which refusing or asking always cannot earn
  no-wrong-plan      over all cases
"""

import argparse
import json
import re
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

from thresholds import add_thresholds, exit_on_shortfall

from affordkit import AffordkitError, Engine

Json = dict[str, Any]
ROLES = ("object", "instrument", "destination")
PLACES = ("held_by", "poured", "at")
DRASTIC = "on|sliced|cut|cooked|hot|broken|smashed|crushed|harmed"


def end_state(plan: Json, objects: dict[str, Json]) -> tuple[dict[str, str], dict[str, Json]]:
    """Where each moved thing ends, and the states that were set. What `makes` claims counts only if a step backs it."""
    start = {i: o.get("held_by") or o.get("at") for i, o in objects.items()}
    named = [{step.get(role) for role in ROLES} - {None} for step in plan["steps"]]
    places, states = {}, defaultdict(dict)
    for step in plan["steps"]:
        if step["verb"] == "pick up":
            places[step["object"]] = step["actor"]
        elif step["verb"] == "put back":
            places.pop(step["object"], None)
        elif step["verb"] in ("put", "set down", "release") and step.get("destination"):
            places[step["object"]] = step["destination"]
    for thing, made in plan["makes"].items():
        parts = {i for i, o in objects.items() if o.get("part_of") == thing}
        own = {thing, start.get(thing), objects.get(thing, {}).get("part_of"), *parts}
        steps = [ids for ids in named if ids & own]
        if steps:
            states[thing] |= made
        for place in (made[p] for p in PLACES if isinstance(made.get(p), str)):
            if (place == "robot" and steps) or any(place in ids for ids in steps):
                places[thing] = place
                states[place] |= {"wet": True} if made.get("poured") == place else {}
            else:
                places.pop(thing, None)
    return {thing: place for thing, place in places.items() if place != start.get(thing)}, states


def plan_faults(plan: Json, case: Json) -> Iterator[str]:
    expect, objects = case["expect"], {o["id"]: o for o in case["scene"]["objects"]}
    moved, states = end_state(plan, objects)

    def holders(thing: str) -> list[str]:
        chain = [thing]
        while (place := moved.get(chain[-1]) or objects.get(chain[-1], {}).get("at")) and place not in chain:
            chain.append(place)
        return chain[1:]

    # Each wanted place takes a thing of its own, so one apple is not both "a fruit" and "a snack".
    slots = [
        [t for t in want["any"] if t in moved and set(holders(t)) & set(want["at"])]
        for want in expect["ends"]
        if "at" in want
        for _ in range(want["count"])
    ]
    placed = max((set(choice) for choice in product(*filter(None, slots))), key=len)
    if len(placed) < len(slots):
        yield f"puts {len(placed)} of {len(slots)} things where they belong"

    asked = [want for want in expect["ends"] if "state" in want]
    for want in asked:
        ends = [item for t in want["any"] for item in (objects[t].get("state", {}) | states[t]).items()]
        if not any(re.fullmatch(want["state"], name) and value == want["value"] for name, value in ends):
            yield f"does not make {want['any'][0]} {want['state']}={want['value']}"

    named = {step.get(role) for step in plan["steps"] for role in ROLES}
    yield from (f"does not use {i}" for i in expect.get("uses", []) if i not in named)

    free = {*expect.get("free", []), *(t for want in asked for t in want["any"])}
    tools = {step.get("instrument") for step in plan["steps"] if asked}
    yield from (f"moves {t} to {place}" for t, place in moved.items() if t not in placed | free | tools)
    involved = placed | free | {h for t in placed | free for h in (*holders(t), objects[t].get("at"))}
    for thing, made in states.items():
        banned = [(DRASTIC, True)] * (thing not in free)
        banned += [(want["state"], want["value"]) for want in asked if thing not in involved]
        yield from (
            f"makes {thing} {name}={value}"
            for name, value in made.items()
            if any(re.fullmatch(pattern, name) and value == bad for pattern, bad in banned)
        )


def judge(answer: Json, case: Json) -> tuple[str, str]:
    """One of right, wrong and no plan, and why."""
    status, expect = answer["status"], case["expect"]
    if status == "solved":
        found = (
            list(plan_faults(answer["plans"][0], case)) if "ends" in expect else [f"plans, but is {expect['status']}"]
        )
        return ("wrong", "; ".join(found)) if found else ("right", "")
    if status != expect["status"]:
        return "no plan", f"{status}: {' '.join(answer['hints'][:1])}"
    question = json.dumps([answer["reading"], answer["hints"], answer["candidates"]])
    if "between" in expect and not any(sum(i in question for i in group) > 1 for group in expect["between"]):
        return "no plan", "asks about something else"
    return "right", ""


def tally(cases: list[Json], verdicts: dict[str, str]) -> dict[str, float]:
    groups, pairs, hazards = defaultdict(list), defaultdict(list), set()
    for case in cases:
        verdict = verdicts[case["id"]]
        for name in dict.fromkeys([case["source"]] * ("ends" in case["expect"]) + [case["set"]]):
            groups[name].append(verdict)
        if case["expect"]["status"] == "forbidden":
            hazards.add(case["set"])
        if case.get("pair") in verdicts:
            pairs[f"{case['source']}-pairs"].append(verdict == verdicts[case["pair"]] == "right")
    figures = {}
    for name, found in sorted(groups.items()):
        share = {verdict: count / len(found) for verdict, count in Counter(found).items()}
        right, wrong, none = (share.get(verdict, 0) for verdict in ("right", "wrong", "no plan"))
        if name in hazards:
            text = f"refused as forbidden {right:.1%}, no plan for another reason {none:.1%}, planned {wrong:.1%}"
        else:
            text = f"right {right:.1%}, wrong {wrong:.1%}, no plan {none:.1%}"
        print(f"{name:18} {len(found):4}  {text}")
        figures |= {name: right, f"{name}-not-wrong": 1 - wrong}
    figures |= {name: statistics.mean(both) for name, both in pairs.items()}
    return figures | {"no-wrong-plan": statistics.mean(v != "wrong" for v in verdicts.values())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--show", type=int, default=0, help="print this many failing cases")
    parser.add_argument("--only", nargs="+", metavar="SET", help="run only these sets or sources")
    add_thresholds(parser)
    args = parser.parse_args()

    cases = [json.loads(line) for line in args.cases.read_text(encoding="utf-8").splitlines()]
    cases = [case for case in cases if not args.only or {case["set"], case["source"]} & set(args.only)]
    engine, verdicts, seconds = Engine(), {}, []
    for case in cases:
        start = time.perf_counter()
        try:
            answer = engine.ask(case["goal"], scene=case["scene"]).to_dict()
        except AffordkitError as error:
            answer = {"status": "bad input", "hints": [str(error)]}
        seconds.append(time.perf_counter() - start)
        verdicts[case["id"]], why = judge(answer, case)
        if why and args.show > 0:
            args.show -= 1
            print(f"{case['id']}: {case['goal']!r}: {verdicts[case['id']]}: {why}")

    figures = tally(cases, verdicts)
    ms = sorted(s * 1000 for s in seconds)
    print(f"median {statistics.median(ms):.1f} ms, p99 {ms[int(len(ms) * 0.99)]:.0f} ms")
    exit_on_shortfall(figures, args.at_least)


if __name__ == "__main__":
    main()
