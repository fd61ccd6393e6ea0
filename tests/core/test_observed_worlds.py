"""A world that observations have updated in place is as good as one built afresh from its scene."""

import random
from collections import Counter

import pytest

from affordkit import Engine, InputError
from affordkit.engine.world.loading import build_world

PLACES = ["table", "fridge", "microwave", "cabinet", "box", "tray", "bowl", "sink", "person"]
THINGS = ["apple", "cup", "red cup", "fork", "knife", "potato", "bottle of bleach", "bottle", "key", "gizmo"]
WHOLES = ["door", "emergency exit", "drawer", "cabinet"]
PARTS = ["lever handle", "push bar", "door knob", "handle", "keyhole", "door handle"]
GOALS = ["open a door", "heat a potato", "put a cup on a table", "pick up a bottle", "slice an apple", "open a cabinet"]


@pytest.fixture(scope="module")
def robot():
    return Engine(robot={"limits": {"payload": 3}}, outcomes=False, facts=False, embedder=False)


def _box(rng):
    x, y, size = rng.choice([0, 100, 200]), rng.choice([0, 100]), rng.choice([20, 21, 90])
    return [x, y, x + size, y + size]


def _observation(rng, scene, number):
    labels = {item.id: item.label for item in scene.objects}

    def one(*groups):
        return rng.choice([id_ for id_, label in labels.items() if any(label in g for g in groups)] or list(labels))

    new, boxed = f"new-{number}", rng.choice([{}, {"box": _box(rng)}])
    options = {
        "new thing": {new: {"label": rng.choice(THINGS), "at": one(PLACES), **boxed}},
        "new place": {new: {"label": rng.choice(PLACES + WHOLES), **boxed}},
        "new part": {new: {"label": rng.choice(PARTS), **rng.choice([{}, {"part_of": one(WHOLES)}]), **boxed}},
        "relabel": {one(group := rng.choice([PLACES, THINGS, WHOLES, PARTS])): {"label": rng.choice(group)}},
        "other whole": {one(PARTS): {"part_of": one(WHOLES)}},
        "move": {one(THINGS, ["box", "tray", "bowl"]): rng.choice([{"at": one(PLACES)}, {"at": None}])},
        "removal": {rng.choice(list(labels)): None},
        "box": {rng.choice(list(labels)): {"box": _box(rng)}},
        "state": {one(PLACES, WHOLES): {rng.choice(["open", "locked"]): rng.random() < 0.5}},
        "mass": {one(THINGS): {"mass": rng.choice([0.5, 2, 4])}},
    }
    return rng.choice(list(options.items()))


def _facts(world):
    def of(thing):
        return {
            "class": (thing.kind and thing.kind.name, dict(thing.grades), dict(thing.kinds)),
            "place": (thing.place, [each.id for each in world.contents(thing.id)]),
            "parts": (dict(thing.wholes), {each.id for each in world.parts(thing)}),
            "state": (dict(thing.state), dict(thing.measures), dict(thing.access)),
            "box": (thing.box, set(thing.duplicates)),
        }

    return {(id_, name): value for id_, thing in world.things.items() for name, value in of(thing).items()}


def _gist(answer):
    return answer.status, [plan.cost for plan in answer.plans[:1]]


def worlds_agree(seed, engine):
    """Gives the kinds of observation that were taken in."""
    rng, taken = random.Random(seed), []
    labels = [*rng.sample(PLACES, 5), *rng.sample(THINGS, 4), *rng.sample(WHOLES, 2), *rng.sample(PARTS, 2)]
    scene = [{"id": f"t{n}", "label": label, **rng.choice([{}, {"box": _box(rng)}])} for n, label in enumerate(labels)]
    for item in scene[5:9]:
        item["at"] = rng.choice([None, *(place["id"] for place in scene[:5])])
    goal = rng.choice(GOALS)
    execution = engine.execute(goal, scene=scene)
    for number in range(8):
        kind, observed = _observation(rng, execution.scene, number)
        try:
            execution.observe(observed)
        except InputError:
            continue
        taken.append(kind)
        kept, fresh = _facts(execution._progress.world), _facts(build_world(engine.graph, execution.scene))
        wrong = {key: (kept.get(key), fresh.get(key)) for key in kept | fresh if kept.get(key) != fresh.get(key)}
        assert not wrong, f"other facts: seed {seed}, after {observed}"
        again = engine.ask(goal, scene=execution.scene)
        assert _gist(execution.answer) == _gist(again), f"another answer: seed {seed}, after {observed}"
    return taken


def test_a_world_that_was_observed_is_like_a_fresh_one(robot):
    taken = Counter(kind for seed in range(24) for kind in worlds_agree(seed, robot))
    assert len(taken) == 10
    assert min(taken.values()) >= 8
