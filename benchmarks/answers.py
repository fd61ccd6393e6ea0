"""Records the answers to the evaluation goals, or compares them with a record, to show what a change has changed.

usage: answers.py DATA_FOLDER RECORD

It writes RECORD if there is none. The record holds evaluation data, so keep it outside the project.
"""

import json
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from affordkit import AffordkitError, Engine

SETS = ("scenarios", "household", "requests", "conduct")


@cache
def engine_for(setup: str) -> Engine:
    robot, pack = json.loads(setup)
    return Engine(robot=robot, packs=[pack] if pack else [], outcomes=False, facts=False, embedder=False)


def answers(folder: Path) -> Iterator[tuple[str, dict]]:
    for name in SETS:
        for case in map(json.loads, (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()):
            engine = engine_for(json.dumps([case.get("robot"), case.get("pack")]))
            try:
                answer = engine.ask(case["goal"], scene=case.get("scene")).model_dump(
                    mode="json", exclude_defaults=True
                )
            except AffordkitError as error:
                answer = {"error": str(error)}
            yield f"{name} {case['id']}: {case['goal']}", answer


def main() -> None:
    folder, record = map(Path, sys.argv[1:])
    now = dict(answers(folder))
    if not record.exists():
        record.write_text(json.dumps(now), encoding="utf-8")
        print(f"recorded {len(now):,} answers")
        return
    before = json.loads(record.read_text(encoding="utf-8"))
    changed = {key: old for key, old in before.items() if now[key] != old}
    for key, old in changed.items():
        print(key, "->", ", ".join(sorted(f for f in {*old, *now[key]} if old.get(f) != now[key].get(f))))
    print(f"{len(changed):,} of {len(before):,} answers have changed")


if __name__ == "__main__":
    main()
