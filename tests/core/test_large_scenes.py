"""Scenes whose conditions or goals would never finish if they were multiplied out."""

import gc

import pytest
from core.scenes import steps, thing

from affordkit import Engine, InputError


def robot(profile):
    return Engine(robot=profile, outcomes=False, facts=False, embedder=False)


def checked(engine, goal, scene):
    answer = engine.ask(goal, scene=scene)
    assert answer.status == "solved"
    assert engine.check(answer.plans[0], scene=scene, goal=goal).valid
    return answer


def test_a_bowl_of_many_forks_leaves_the_microwave_in_one_go(engine):
    scene = ["counter", "microwave", thing("bowl", at="microwave"), thing("potato", at="counter")]
    scene += [thing(f"fork-{n}", at="bowl") for n in range(24)]
    said = steps(checked(engine, "heat the potato", scene))
    assert said.index("pick up bowl") < said.index("wait")
    assert not any("fork" in step for step in said)


@pytest.mark.parametrize(("cups", "taken_out"), [(6, 0), (9, 1), (18, 10)])
def test_just_enough_cups_are_taken_out_of_a_box_to_lift_it(cups, taken_out):
    scene = ["desk", "shelf", thing("box", at="desk", state={"mass": 0.2, "open": True})]
    scene += [thing(f"cup-{n}", at="box", state={"mass": 0.1}) for n in range(cups)]
    said = steps(checked(robot({"limits": {"payload": 1}}), "put the box on the shelf", scene))
    assert sum(step.startswith("pick up cup") for step in said) == taken_out


def test_one_arm_fetches_a_thing_from_a_large_building():
    scene = [thing("person"), thing("stapler", at="drawer-17")]
    for n in range(30):
        room = f"office-{n}"
        scene += [thing(room), thing(f"door-{n}", state={"open": False}), thing(f"lever-{n}", part_of=f"door-{n}")]
        scene += [thing(f"{label}-{n}", at=room) for label in ("desk", "shelf", "bin")]
        scene += [thing(f"{label}-{n}", at=room, state={"open": False}) for label in ("drawer", "cabinet")]
        scene += [thing(f"{label}-{n}", at=f"desk-{n}") for label in ("tray", "box", "mug", "book")]
    answer = checked(robot("one-armed"), "bring me the stapler", scene)
    assert answer.plans[0].makes["stapler"] == {"held_by": "person"}
    assert answer.plans[0].makes["drawer-17"]["open"] is False


@pytest.mark.parametrize("count", [12, 20])
def test_many_plates_are_washed_and_put_away(engine, count):
    plates = [thing(f"plate-{n}", at="counter", state={"clean": False}) for n in range(count)]
    scene = [*plates, "counter", "sink", "sponge", thing("cupboard", state={"open": False})]
    plan = checked(engine, "wash all the plates and put them in the cupboard", scene).plans[0]
    for plate in plates:
        assert plan.makes[plate["id"]].items() >= {"clean": True, "at": "cupboard"}.items()
    assert plan.makes["cupboard"]["open"] is False


def test_the_top_of_a_stack_is_taken_without_binding_every_restacking(engine):
    scene = [{"id": f"t-{n}", "label": "plate", "at": f"t-{n - 1}" if n else None} for n in range(40)]
    assert steps(checked(engine, "pick up t-39", scene)) == ["pick up t-39"]


def test_many_vessels_and_drinks_do_not_crowd_out_the_way_to_heat_a_potato(engine):
    labels = ["pot", "glass", "cup", "mug", "bowl", "milk", "frying pan"]
    shelves = [thing(f"shelf-{n}") for n in range(40)]
    things = [{"id": f"x{n}", "label": labels[n % 7], "at": f"shelf-{n % 40}"} for n in range(280)]
    checked(engine, "heat the potato", [*shelves, *things, "potato", "microwave", "stove", "sink"])


@pytest.mark.parametrize("is_on", [True, False])
def test_the_collector_is_left_as_it_was_found(engine, is_on):
    (gc.enable if is_on else gc.disable)()
    try:
        engine.ask("pick up the cup", scene=["cup"])
        with pytest.raises(InputError):
            engine.ask("pick up the cup", scene=[{"id": "cup", "label": "cup", "at": "nowhere"}])
        assert gc.isenabled() == is_on
    finally:
        gc.enable()


def test_vessels_that_could_be_poured_to_and_fro_do_not_hide_a_plain_plan(engine):
    vessels = ["bowl", "milk", "glass", "kettle", "red cup", {"id": "spare", "label": "cup", "at": "drawer"}]
    scene = ["table", "fridge", "drawer", "bin", "microwave", "sink", "person", "soup", "cloth", "tea bag", *vessels]
    made = engine.ask("put the hot soup on the table", scene=scene).plans[0].makes["soup"]
    assert (made["hot"], made["at"]) == (True, "table")
