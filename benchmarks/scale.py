"""Times large goals and large scenes, in CPU time. Each figure is the median of five runs on a warm engine.

usage: scale.py
"""

import random
import statistics
import time
from collections.abc import Callable

from affordkit import Engine

FURNITURE = ["counter", "table", "shelf", "cabinet", "drawer", "fridge", "sofa", "desk"]
APPLIANCES = ["sink", "stove", "microwave", "dishwasher", "bin", "oven", "toaster", "person"]
THINGS = [
    *("apple", "tomato", "lettuce", "egg", "milk", "cheese", "banana", "carrot", "onion", "rice"),
    *("cup", "mug", "plate", "bowl", "glass", "fork", "spoon", "knife", "pot", "frying pan"),
    *("book", "pen", "phone", "towel", "sponge", "box", "bottle", "tray", "scissors", "key"),
]
GOALS = [
    "slice the bread",
    "put a cup in the dishwasher",
    "heat the potato",
    "bring me an apple",
    "wash a plate and put it in a cabinet",
    "put a cold tomato on a table",
    "throw away a banana",
    "fry an egg",
    "hand me something to cut with",
    "open the door",
    "put two mugs on a shelf",
    "get me a glass of water",
]


def home(size: int) -> list[dict]:
    """One of each appliance, a piece of furniture for every ten objects, and things spread over those."""
    rng = random.Random(size)
    objects = [{"id": label, "label": label} for label in [*APPLIANCES, "door"]]
    objects.append({"id": "lever", "label": "lever handle", "part_of": "door"})
    places = [f"{FURNITURE[n % len(FURNITURE)]}-{n}" for n in range(size // 10)]
    objects += [{"id": id_, "label": id_.partition("-")[0]} for id_ in places]
    objects += [{"id": label, "label": label, "at": rng.choice(places)} for label in ("bread", "potato")]
    while len(objects) < size:
        label = rng.choice(THINGS)
        objects.append({"id": f"{label}-{len(objects)}", "label": label, "at": rng.choice(places)})
    return objects


def report(name: str, work: Callable[[], object]) -> None:
    times = []
    for _ in range(6):
        start = time.process_time()
        result = work()
        times.append(time.process_time() - start)
    print(f"{name:60} {1000 * statistics.median(times[1:]):7.1f} ms  {getattr(result, 'status', '')}")


def main() -> None:
    engine = Engine(outcomes=False, facts=False, embedder=False)
    plates = [{"id": f"plate-{n}", "label": "plate", "at": "table", "state": {"clean": False}} for n in range(20)]
    scene = [*plates, "table", "sink", "sponge", "cabinet"]
    report("20 plates", lambda: engine.ask("wash all the plates and put them in the cabinet", scene=scene))

    large = home(5000)
    for goal in GOALS:
        report(f"5,000 objects: {goal}", lambda goal=goal: engine.ask(goal, scene=large))

    execution = engine.execute("bring me the bread", scene=(middling := home(2000)))
    turns = iter(range(1_000_000))
    cup = next(item["id"] for item in middling if item["label"] == "cup")
    seen = {
        "a state of another thing": lambda n: {cup: {"clean": bool(n % 2)}},
        "a new thing": lambda n: {f"new-{n}": {"label": "pen", "at": "table-1"}},
        "the goal's object elsewhere": lambda n: {"bread": {"at": ("table-1", "cabinet-3")[n % 2]}},
    }
    for name, observed in seen.items():
        report(
            f"observe among 2,000 objects: {name}", lambda observed=observed: execution.observe(observed(next(turns)))
        )

    kitchen = home(300)
    report("PDDL of 300 objects", lambda: engine.to_pddl("heat the potato", scene=kitchen).answer)
    report("PDDL of 300 objects, with its map", lambda: engine.to_pddl("heat the potato", scene=kitchen).map)


if __name__ == "__main__":
    main()
