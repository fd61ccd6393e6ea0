"""Times a delivery in a building of 200 rooms and 5,000 objects, and counts the looks of two searches."""

import random
import statistics
import time
from collections.abc import Callable
from typing import Any

from affordkit import Engine, Execution

FLOORS, ROOMS_PER_FLOOR, OBJECTS, SEEDS = 4, 49, 5000, 7
ROOMS = ["office", "meeting room", "storeroom", "kitchen", "hospital ward"]
FURNITURE = ["desk", "shelf", "cabinet"]
THINGS = ["book", "pen", "mug", "towel", "plate", "envelope", "sponge", "bowl"]

Entry = dict[str, Any]


def building(luck: random.Random, floors: int = FLOORS, rooms: int = ROOMS_PER_FLOOR) -> list[Entry]:
    """Each floor is a corridor with rooms on both sides, behind doors. One lift joins the corridors."""
    corridors = [f"corridor-{floor}" for floor in range(floors)]
    objects: list[Entry] = [{"id": "lift", "label": "lift", "between": corridors, "position": [0, 0, 0]}]
    for floor, corridor in enumerate(corridors):
        objects.append({"id": corridor, "label": "corridor", "position": [2, 0, 3 * floor]})
        for number in range(rooms):
            room, x, y = f"room-{floor}-{number}", 3 + 2.5 * number, (-1) ** number
            state = {"open": False, "locked": False, "self_closing": luck.random() < 0.3}
            door = {"id": f"door-{room}", "label": "door", "between": [corridor, room], "state": state}
            objects += [
                {"id": room, "label": luck.choice(ROOMS), "position": [x, 4 * y, 3 * floor]},
                door | {"position": [x, y, 3 * floor]},
                {"id": f"opener-{room}", "label": luck.choice(["lever handle", "door knob"]), "part_of": door["id"]},
            ]
            for label in FURNITURE:
                spot = [x + luck.uniform(-2, 2), y * luck.uniform(2, 6), 3 * floor]
                shut = {"open": False} if label == "cabinet" else {}
                objects.append({"id": f"{label}-{room}", "label": label, "at": room, "position": spot, "state": shut})
    return objects


def places(objects: list[Entry]) -> list[str]:
    return [each["id"] for each in objects if each["label"] in FURNITURE]


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def delivery(engine: Engine, seed: int) -> dict[str, float]:
    luck = random.Random(seed)
    objects = building(luck)
    spots = places(objects)
    objects += [
        {"id": "parcel", "label": "parcel", "at": luck.choice(spots)},
        {"id": "nurse", "label": "nurse", "at": f"room-{luck.randrange(FLOORS)}-{luck.randrange(ROOMS_PER_FLOOR)}"},
    ]
    more = range(OBJECTS - len(objects))
    objects += [{"id": f"thing-{n}", "label": luck.choice(THINGS), "at": luck.choice(spots)} for n in more]
    scene, goal = {"robot": {"at": "corridor-0"}, "objects": objects}, "give the parcel to the nurse"
    times = {"planning, with reading the scene": milliseconds(lambda: engine.ask(goal, scene=scene))}
    execution = engine.execute(goal, scene=scene)
    while execution.step and execution.step.verb != "push":
        execution.done()
    times["replanning"] = milliseconds(execution.failed)
    assert execution.status == "running"
    return times


def looks(execution: Execution, hiding_place: str) -> int:
    count = 0
    while step := execution.step:
        count += step.verb == "look at"
        is_there = step.verb == "look at" and step.object == hiding_place
        execution.done({"s": {"label": "stapler"}} if is_there else None)
    assert execution.status == "succeeded"
    return count


def searches(engine: Engine, seed: int) -> tuple[int, int]:
    luck = random.Random(seed)
    objects = building(luck, floors=2, rooms=5)
    world = engine.world({"robot": {"at": "corridor-0"}, "complete": False, "objects": objects})
    hiding_place = luck.choice(places(objects))
    first = looks(world.execute("find the stapler"), hiding_place)
    looks(world.execute("go to corridor-0"), hiding_place)
    return first, looks(world.execute("pick up the stapler"), hiding_place)


def main() -> None:
    engine = Engine(outcomes=False, facts=False, embedder=False)
    delivery(engine, SEEDS)
    runs = [delivery(engine, seed) for seed in range(SEEDS)]
    for name in runs[0]:
        times = [run[name] for run in runs]
        print(f"{name}: median {statistics.median(times):.0f} ms, most {max(times):.0f} ms")
    first, second = zip(*(searches(engine, seed) for seed in range(SEEDS)), strict=True)
    print(f"looks: {statistics.mean(first):.1f} in the first search, {statistics.mean(second):.1f} in the second")


if __name__ == "__main__":
    main()
