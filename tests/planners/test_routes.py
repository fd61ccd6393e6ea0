"""A robot that is somewhere: stands, doors, lifts, trays and keys."""

import json
import random
from unittest.mock import patch

import pytest
from planners.buildings import FETCH, STORE, TRAY, at, building, carried_out, door, passage, place_of
from planners.scenes import until

from affordkit import Engine, InputError
from affordkit.engine.world.loading import build_world

KEEP_OUT = {"format": 1, "prohibitions": {"keep out": {"object": "laboratory", "makes": {"reached": True}}}}
LIFT = {"id": "lift", "label": "lift", "between": STORE}


def robot(**profile):
    return Engine(robot=profile, outcomes=False, facts=False)


def planned(engine, goal, scene):
    """The best plan's steps, once the validator has passed them."""
    answer = engine.ask(goal, scene=scene)
    assert answer.status == "solved", answer.hints
    verdict = engine.check(answer.plans[0], scene=scene, goal=goal)
    assert verdict.valid, (verdict.faults, [*map(str, answer.plans[0].steps)])
    return [str(step) for step in answer.plans[0].steps]


def test_the_robot_drives_to_what_it_handles(engine):
    assert planned(engine, FETCH, building(passage("arch", STORE))) == [
        "drive to arch",
        "go through arch to storeroom",
        "drive to shelf",
        "pick up parcel",
        "drive to arch",
        "go through arch to lobby",
        "drive to desk",
        "put parcel on desk",
    ]


def test_the_check_fails_a_plan_that_reaches_too_far_or_drives_through_a_wall(engine):
    scene = building(*door("d", STORE, "lever handle"))
    for plan in (
        [{"verb": "pick up", "object": "parcel"}],
        [{"verb": "drive", "destination": "shelf"}],
        [{"verb": "drive", "destination": "d"}, {"verb": "go through", "object": "d", "destination": "storeroom"}],
    ):
        assert engine.check(plan, scene=scene).faults[0].step == len(plan) - 1


def test_a_robot_that_cannot_twist_goes_round_by_the_button(engine):
    ways = [*door("near", STORE, "door knob"), "hall", passage("arch", ["lobby", "hall"])]
    scene = building(*ways, *door("far", ["hall", "storeroom"], "door button"))
    assert "go through near to storeroom" in planned(engine, FETCH, scene)
    assert "go through far to storeroom" in planned(robot(lacks=["twist"]), FETCH, scene)


def test_the_nearer_door_is_taken(engine):
    def taken(x):
        ways = [*door("a", STORE, "door button", position=(x, 0)), *door("b", STORE, "door button", position=(9, 0))]
        scene = building(
            *ways, at("lobby", "table", position=(0, 0)), at("storeroom", "bed", position=(1, 1)), robot="table"
        )
        return planned(engine, "go to the bed", scene)[0]

    assert (taken(1), taken(30)) == ("drive to a", "drive to b")


def test_with_no_way_the_hint_names_the_door(engine):
    answer = engine.ask(FETCH, scene=building(*door("d", STORE, "lever handle", jammed=True)))
    assert (answer.status, answer.hints) == ("infeasible", ("there is no way to storeroom, since d is jammed",))


def test_stairs_are_no_way(engine):
    assert engine.ask(FETCH, scene=building({"id": "s", "label": "stairs", "between": STORE})).status == "infeasible"


@pytest.mark.parametrize(("hands", "extra"), [(2, []), (1, [TRAY]), (1, [])])
def test_the_badge_is_fetched_and_not_left_behind(hands, extra):
    scene = building(*door("d", STORE, "lever handle", "badge reader", locked=True), at("desk", "badge"), *extra)
    planned(robot(hands=hands), FETCH, scene)
    carried_out(execution := robot(hands=hands).execute(FETCH, scene=scene))
    assert (execution.status, execution.untidy) == ("succeeded", ())
    assert place_of(execution.scene, "badge") in ("robot", "tray", "desk")


def test_a_self_closing_door_is_unlocked_and_opened_each_time(one_armed):
    way = door("d", STORE, "lever handle", "badge reader", locked=True, self_closing=True, opens_away=True)
    steps = planned(one_armed, FETCH, building(*way, TRAY, at("tray", "badge")))
    assert steps.count("hold badge to d badge reader") == 2
    assert steps.index("push d") < steps.index("put parcel on tray") < steps.index("pull d")


def test_one_hand_and_no_tray_cannot_take_a_thing_through_a_door_that_will_not_wait(one_armed):
    answer = one_armed.ask(FETCH, scene=building(*door("d", STORE, "lever handle", self_closing=True)))
    assert (answer.status, answer.hints) == (
        "infeasible",
        ("the robot cannot get through d with its hands and its load",),
    )


def test_a_fire_door_is_shut_behind_the_robot(engine):
    scene = building(
        {"id": "d", "label": "fire door", "between": STORE}, {"id": "h", "label": "lever handle", "part_of": "d"}
    )
    assert engine.ask("go to the shelf", scene=scene).plans[0].makes["d"]["open"] is False


def test_a_lift_names_its_floor_and_is_not_used_in_a_fire(engine):
    steps = planned(engine, FETCH, building(LIFT))
    assert "press lift's floor button to storeroom" in steps
    assert engine.ask(FETCH, scene=building(LIFT, at("lobby", "smoke"))).status == "forbidden"


def test_a_cancelled_robot_leaves_the_lift(engine):
    execution = until(engine.execute(FETCH, scene=building(LIFT)), "board")
    execution.done()
    execution.cancel()
    assert str(carried_out(execution)[-1]) == "leave lift to lobby"
    assert execution.status == "cancelled"


def test_a_banned_room_is_not_crossed_or_reached_into():
    engine = Engine(packs=[KEEP_OUT], outcomes=False)
    through = ["laboratory", passage("a", ["lobby", "laboratory"]), passage("b", ["laboratory", "storeroom"])]
    assert engine.ask(FETCH, scene=building(*through)).status == "forbidden"
    assert "go through d to storeroom" in planned(engine, FETCH, building(*through, *door("d", STORE, "door knob")))
    assert engine.ask("pick up the cup", scene=building(*through, at("laboratory", "cup"))).status == "forbidden"


def test_a_stand_that_must_not_be_reached_is_not_driven_to():
    rule = {"format": 1, "prohibitions": {"keep away": {"object": "shelf", "makes": {"reached": True}}}}
    assert Engine(packs=[rule], outcomes=False).ask(FETCH, scene=building(passage("a", STORE))).status == "forbidden"


def test_with_rooms_but_no_links_the_route_is_an_assumption(engine):
    scene = building()["objects"]
    assert planned(engine, FETCH, scene) == ["pick up parcel", "drive to desk", "put parcel on desk"]
    assert "the robot can drive to lobby" in engine.ask(FETCH, scene=scene).plans[0].assumes
    scene[1] = {"id": "storeroom", "label": "storeroom", "state": {"locked": True}}
    assert engine.ask(FETCH, scene=scene).status != "solved"


def test_a_thing_is_taken_to_a_room(engine):
    assert planned(engine, "take the parcel to the lobby", building(passage("a", STORE)))[-1] == "put parcel on desk"
    bare = building(passage("a", STORE), "garage", passage("b", ["lobby", "garage"]))
    assert planned(engine, "take the parcel to the garage", bare)[-1] == "set down parcel in garage"


def test_a_room_after_a_place_says_which_place(engine):
    scene = building(passage("a", STORE), at("lobby", "shelf", "other"))
    assert planned(engine, "put the parcel on the shelf in the lobby", scene)[-1] == "put parcel on other"


def test_a_wrong_guess_at_a_swing_costs_no_try(engine):
    execution = engine.execute(FETCH, scene=building(*door("d", STORE, "lever handle")), retries=0, max_replans=0)
    until(execution, "push").failed()
    assert "pull d" in map(str, carried_out(execution))
    assert (execution.status, execution.replans) == ("succeeded", 0)


def test_the_robot_can_be_told_where_it_is(engine):
    execution = engine.execute(FETCH, scene=building(passage("arch", STORE)))
    assert str(execution.observe({"robot": {"at": "shelf"}})) == "pick up parcel"


@pytest.mark.parametrize(
    ("scene", "said"),
    [
        (building(robot="attic"), "no object has the id 'attic'"),
        (building("cup", robot="cup"), "which is in no room"),
        (building(passage("a", STORE), robot="a"), "Give the robot's side"),
        (building(passage("a", ["lobby"])), "two or more different rooms"),
        (building(passage("a", ["lobby", "loby"])), "no object has the id 'loby'"),
        (building({**at("desk", "cup"), "placed": False}), "both 'placed' and a place"),
    ],
)
def test_a_building_that_cannot_be_is_refused(engine, scene, said):
    with pytest.raises(InputError, match=said):
        engine.ask(FETCH, scene=scene)


def random_building(luck):
    rooms = ["lobby", "storeroom", "kitchen", "office", "garage"]
    objects = [*rooms[2:], *(at(room, "counter", f"{room} counter") for room in rooms), at("desk", "badge"), TRAY]
    pairs = [[room, luck.choice(rooms[:n])] for n, room in enumerate(rooms) if n] + [luck.sample(rooms, 2)]
    for number, pair in enumerate(pairs):
        opener = luck.choice(["lever handle", "door knob", "door button"])
        state = {"locked": luck.random() < 0.3, "self_closing": luck.random() < 0.3}
        objects += door(f"d{number}", pair, opener, "badge reader", **state)
    return building(*objects)


@pytest.mark.parametrize("seed", range(12))
def test_in_any_building_the_robot_only_moves_as_it_can_and_survives_restarts(seed):
    luck = random.Random(seed)
    engine, scene = robot(hands=luck.choice([1, 2])), random_building(luck)
    goal = "put the parcel on the counter in the kitchen"
    planned(engine, goal, scene)
    where = {each["id"]: each.get("between") or [each.get("at")] for each in scene["objects"] if isinstance(each, dict)}
    execution, room, stand = engine.execute(goal, scene=scene), "lobby", "lobby"
    while step := execution.step:
        if step.verb == "drive":
            assert room in where[stand := step.destination]
        elif step.verb == "go through":
            assert (stand, sorted(where[stand])) == (step.object, sorted([room, step.destination]))
            room = step.destination
        execution.done()
        if luck.random() < 0.1:
            execution = engine.resume(json.loads(json.dumps(execution.save())))
    assert (execution.status, room, place_of(execution.scene, "parcel")) == ("succeeded", "kitchen", "kitchen counter")


@pytest.mark.parametrize("is_open", [False, True])
@pytest.mark.parametrize("goal", [FETCH, "turn off the lamp"])
def test_a_door_is_locked_once_the_robot_is_through_with_it(engine, goal, is_open):
    scene = building(*door("d", STORE, "lever handle", "thumb turn", open=is_open), at("shelf", "lamp", on=True))
    goal += " and lock the door"
    steps = engine.ask(goal, scene=scene).plans[0].steps
    assert [step for step in steps if step.verb == "twist"] == [steps[-1]]
    assert engine.check(steps, scene=scene, goal=goal).valid
    execution = engine.execute(goal, scene=scene)
    assert sum(step.verb == "twist" for step in carried_out(execution)) == 1 and execution.status == "succeeded"


def test_a_door_that_is_to_be_locked_first_is_locked_first(engine):
    scene = building(*door("d", STORE, "lever handle", "thumb turn"))
    steps = engine.ask(f"lock the door, then {FETCH}", scene=scene).plans[0].steps
    assert next(step.sets for step in steps if step.verb == "twist") == {"d": {"locked": True}}


def test_a_kept_world_is_built_anew_only_when_it_has_changed(engine):
    world = engine.world(building(passage("arch", STORE)))
    with patch("affordkit.engine.execution.progress.build_world", wraps=build_world) as built:
        first = world.ask(FETCH)
        assert world.ask(FETCH) == first and built.call_count == 1
        carried_out(world.execute(FETCH))
        assert built.call_count == 1
        assert not world.ask(FETCH).plans[0].steps


def test_an_execution_starts_from_the_plan_that_settled_its_goal(engine):
    scene = building(*door("d", STORE, "lever handle"))
    with patch("affordkit.engine.execution.replanning.Attempt", side_effect=AssertionError):
        execution = engine.execute(FETCH, scene=scene)
    assert execution.remaining == engine.ask(FETCH, scene=scene).plans[0].steps
