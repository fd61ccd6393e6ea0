"""PDDL of scenes in which many things could lie in one another."""

from planners.scenes import thing

SHUT = ["fridge", "microwave", "dishwasher", "cabinet", "drawer"]
THINGS = ["fork", "bowl", "pot", "tray", "box", "mug", "knife", "apple", "bottle of bleach", "plate", "towel", "egg"]


def house(size):
    scene = [thing("door", "door", open=False), {"id": "lever", "label": "lever handle", "part_of": "door"}]
    scene += [*(thing(name, name, open=False) for name in SHUT), "table", "sink", "bin", "person"]
    scene.append({"id": "potato", "label": "potato", "at": "fridge"})
    places = ["table", "cabinet", "drawer", "table", "dishwasher"]
    things = range(size - len(scene))
    return scene + [{"id": f"t{n}", "label": THINGS[n % len(THINGS)], "at": places[n % len(places)]} for n in things]


def assert_leads_back(engine, export, goal, scene):
    steps = export.steps("\n".join(export.plan))
    assert [*map(str, steps)] == [*map(str, export.answer.plans[0].steps)]
    assert engine.check(steps, scene=scene, goal=goal).valid


def test_a_house_of_25_objects_is_exported_whole(engine):
    export = engine.to_pddl("open the door", scene=house(25))
    assert export.complete
    assert_leads_back(engine, export, "open the door", house(25))


def test_a_large_kitchen_is_narrowed_and_still_acts_on_each_thing(engine):
    scene = house(200)
    export = engine.to_pddl("heat the potato", scene=scene)
    assert not export.complete
    assert_leads_back(engine, export, "heat the potato", scene)
    picked = {step.object for call in export.map.calls.values() for step in call.steps if step.verb == "pick up"}
    assert picked >= {item["id"] for item in scene[11:]}


def test_a_house_in_which_everything_is_weighed_is_exported(engine):
    scene = [
        each if isinstance(each, str) or "at" not in each else each | {"state": {"mass": 0.1 + n / 37}}
        for n, each in enumerate(house(40))
    ]
    assert_leads_back(engine, engine.to_pddl("heat the potato", scene=scene), "heat the potato", scene)
