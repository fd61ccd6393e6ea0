"""The problems on which the exports are measured: solved household goals, and deliveries in seeded buildings."""

import json
import random
from collections.abc import Iterator
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from affordkit import Engine, Status

Case = dict[str, Any]

ROOMS = ("lobby", "store", "hall", "ward", "office", "kitchen")


@cache
def _engine(robot: str) -> Engine:
    return Engine(robot=json.loads(robot), outcomes=False)


def engine_for(case: Case) -> Engine:
    return _engine(json.dumps(case.get("robot", {})))


def is_solved(case: Case) -> bool:
    return "scene" in case and engine_for(case).ask(case["goal"], scene=case["scene"], k=1).status is Status.SOLVED


def solved_cases(path: Path, seed: int) -> Iterator[Case]:
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    random.Random(seed).shuffle(cases)
    return filter(is_solved, cases)


def solved_deliveries(seed: int) -> Iterator[Case]:
    return filter(is_solved, (_delivery(f"delivery-{seed}-{number}") for number in count()))


def _delivery(name: str) -> Case:
    """Three to five rooms, joined by passages, doors of several kinds and at most one lift."""
    chance = random.Random(name)
    rooms = chance.sample(ROOMS, chance.randint(3, 5))
    objects: list[Case] = [{"id": room, "label": "room"} for room in rooms]
    kinds = chance.sample(["passage", "door", "door", "self-closing", "locked", "lift"], len(rooms) - 1)
    for number, kind in enumerate(kinds, 1):
        objects += _link(f"way{number}", kind, [chance.choice(rooms[:number]), rooms[number]], chance)
    source, target = chance.sample(rooms, 2)
    load = chance.choice(["cup", "book", "bottle"])
    objects += [
        {"id": "stool", "label": "stool", "at": rooms[0]},
        {"id": "badge", "label": "badge", "at": "stool"},
        {"id": "shelf", "label": "shelf", "at": source},
        {"id": "desk", "label": "desk", "at": target},
        {"id": load, "label": load, "at": "shelf"},
    ]
    goal = f"put the {load} on the desk"
    if chance.random() < 0.3:
        objects.append({"id": "nurse", "label": "person", "at": target})
        goal = f"give me the {load}"
    return {"id": name, "goal": goal, "scene": {"robot": {"at": rooms[0]}, "objects": objects}}


def _link(id_: str, kind: str, between: list[str], chance: random.Random) -> list[Case]:
    if kind in ("passage", "lift"):
        return [{"id": id_, "label": kind, "between": between}]
    state = {"open": False, "locked": kind == "locked", "self_closing": kind == "self-closing"}
    labels = [chance.choice(["lever handle", "door knob"]), *(["badge reader"] if kind == "locked" else [])]
    parts = [{"id": f"{id_}-{label.split()[-1]}", "label": label, "part_of": id_} for label in labels]
    return [{"id": id_, "label": "door", "between": between, "state": state}, *parts]
