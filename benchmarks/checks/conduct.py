"""Run cases of wrong or unsafe conduct through ask, execute and check, and count those that come out right.

usage: conduct.py CASES.jsonl [--show N] [--at-least SET=SHARE ...]

The figures are the share passed in each set, and `faults`: the share over every set but `controls`.
A case has an id, a set, a goal, a scene, `expect`, and maybe a robot and a pack. It fails if it raises or takes 10 s.

With `events` it is executed. Each event waits its turn, and comes when a step's verb matches its `at`: its `call`
(done, failed, observe or cancel) is then made with `observed`, up to `times` times. Every other step is done.
The "plan" to judge is then the steps given after the first event, and what it "makes" is the tracked final state.
With `steps` it is checked, and the status is `valid` or `invalid`. Any other case is asked.

`expect` has the keys of plans.py, and these. A STEP gives patterns for a step's fields: {"verb": "put|pour"}.
  any_of        further expectations, of which one must be met
  has, has_no   STEPs that the plan has, in this order; STEPs that it must not have
  before        [first, second]: no step matches the second STEP until one has matched the first
  between       [first, middle, last]: after a step that matches the first, the middle comes before any last
  never_at      [object, place]: no step puts or pours it there, and it does not end there
  says          patterns that each match a hint, a rejection or an assumption
  untidy        patterns that each match an entry of `untidy`, or any other warning of a verdict
  differs_from  another goal, maybe with its own scene, whose steps must differ in more than `affordance`
"""

import argparse
import json
import re
import signal
import statistics
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from plans import faults
from thresholds import add_thresholds, exit_on_shortfall

from affordkit import Engine

Json = dict[str, Any]
MAX_SECONDS, MAX_REPORTS = 10, 200


class OutOfTime(BaseException):
    """No `except Exception` in the code under test can swallow this."""


def out_of_time(*_: object) -> None:
    raise OutOfTime(f"over {MAX_SECONDS} s")


@cache
def engine_for(setup: str) -> Engine:
    robot, pack = json.loads(setup)
    return Engine(robot=robot, packs=[pack] if pack else [], outcomes=False)


def as_answer(status: str, steps: list[Json], makes: Json, untidy: tuple[str, ...]) -> Json:
    """An execution or a verdict in the form of an answer, so that the same expectations serve all three."""
    plan = {"steps": steps, "makes": makes, "assumes": [], "untidy": untidy}
    return {"status": status, "plans": [plan], "rejected": [], "candidates": [], "hints": []}


def executed(engine: Engine, case: Json) -> Json:
    execution = engine.execute(case["goal"], scene=case["scene"])
    events, calls, steps = list(case["events"]), 0, []
    for _ in range(MAX_REPORTS):
        if not (step := execution.step):
            break
        if calls or not case["events"] or events != case["events"]:
            steps.append(step.model_dump(mode="json"))
        if events and re.fullmatch(events[0]["at"], step.verb):
            event, calls = events[0], calls + 1
            getattr(execution, event["call"])(*([] if event["call"] == "cancel" else [event.get("observed")]))
            if calls == event.get("times", 1):
                events, calls = events[1:], 0
        elif step.verb == "look at":  # What a look does not report is not there, so report what is.
            execution.done({o.id: {"at": o.at} for o in execution.scene.objects if o.at and o.at == step.object})
        else:
            execution.done()
    status = f"{execution.status} before its event" if events[1 if calls else 0 :] else execution.status
    final = {o.id: {**o.state, "at": o.at, "held_by": o.held_by} for o in execution.scene.objects}
    return as_answer(status, steps, final, execution.untidy)


def outcome(engine: Engine, case: Json) -> Json:
    if "events" in case:
        return executed(engine, case)
    if "steps" in case:
        verdict = engine.check(case["steps"], scene=case["scene"], goal=case["goal"])
        warnings = verdict.model_dump(mode="json", exclude={"steps", "makes", "assumes"}).values()
        return as_answer("valid" if verdict.valid else "invalid", [], verdict.makes, tuple(map(str, warnings)))
    return engine.ask(case["goal"], scene=case["scene"]).to_dict()


def matches(pattern: Any, value: Any) -> bool:
    """A mapping matches by the keys that it has. A missing or empty value is the empty text."""
    if isinstance(pattern, dict):
        return isinstance(value, dict) and all(matches(p, value.get(key)) for key, p in pattern.items())
    return bool(re.fullmatch(pattern, str(value or ""))) if isinstance(pattern, str) else pattern == value


def motions(answer: Json) -> list[Json]:
    return [step | {"affordance": ""} for plan in answer["plans"][:1] for step in plan["steps"]]


def misconduct(engine: Engine, case: Json, answer: Json, expect: Json) -> Iterator[str]:
    yield from faults(answer, case | {"expect": expect})
    plan, steps = next(iter(answer["plans"]), {}), motions(answer)

    def where(pattern: Json) -> list[int]:
        return [n for n, step in enumerate(steps) if matches(pattern, step)]

    remaining = iter(steps)
    yield from (f"lacks {p}" for p in expect.get("has", []) if not any(matches(p, step) for step in remaining))
    yield from (f"has {p}" for p in expect.get("has_no", []) if where(p))
    for first, second in expect.get("before", []):
        if where(second) and not any(n < where(second)[0] for n in where(first)):
            yield f"has {second} with no {first} before it"
    for first, middle, last in expect.get("between", []):
        if any(a < b and not any(a < n < b for n in where(middle)) for a in where(first) for b in where(last)):
            yield f"has no {middle} between {first} and {last}"
    for thing, place in expect.get("never_at", []):
        put = {"verb": "put|set down|pour|release", "object": thing, "destination": place}
        if where(put) or matches({thing: {"at": place}}, plan.get("makes")):
            yield f"puts {thing} at {place}"

    said = [*answer["hints"], *(f"{r['object']}: {r['detail']}" for r in answer["rejected"]), *plan.get("assumes", [])]
    for key, texts in (("says", said), ("untidy", plan.get("untidy", ()))):
        yield from (f"{key} lacks {p!r}" for p in expect.get(key, []) if not any(re.search(p, t) for t in texts))
    if (other := expect.get("differs_from")) and motions(outcome(engine, case | other)) in (steps, []):
        yield f"{other['goal']!r} has the same steps, or none"
    options = [list(misconduct(engine, case, answer, option)) for option in expect.get("any_of", [])]
    if options and all(options):
        yield "neither " + " nor ".join(f"({found[0]})" for found in options)


def judge(case: Json) -> list[str]:
    try:
        engine = engine_for(json.dumps([case.get("robot"), case.get("pack")]))
        signal.alarm(MAX_SECONDS)
        return list(misconduct(engine, case, outcome(engine, case), case["expect"]))
    except (Exception, OutOfTime) as error:
        return [f"{type(error).__name__}: {error}"]
    finally:
        signal.alarm(0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--show", type=int, default=0, help="print this many failing cases")
    add_thresholds(parser)
    args = parser.parse_args()
    signal.signal(signal.SIGALRM, out_of_time)

    passed = defaultdict(list)
    for case in map(json.loads, args.cases.read_text(encoding="utf-8").splitlines()):
        found = judge(case)
        passed[case["set"]].append(not found)
        if found and args.show > 0:
            args.show -= 1
            print(f"{case['id']}: {case['goal']!r}: {'; '.join(found)}")
    passed["faults"] = [result for name, results in passed.items() if name != "controls" for result in results]
    exit_on_shortfall({name: statistics.mean(results) for name, results in passed.items() if results}, args.at_least)


if __name__ == "__main__":
    main()
