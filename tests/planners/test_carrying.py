"""Rules hold for what is borne along, and a plan does not meet a goal in a way that nobody meant."""

import random

import pytest

from affordkit import Engine

PACK = {
    "format": 1,
    "objects": {
        "flare gel": {"is_a": "item"},
        "green room": {"is_a": "room"},
        "actor": {"is_a": "person"},
        "pairing dock": {"is_a": "appliance"},
    },
    "states": {"paired": {"verbs": ["pair"]}},
    "affordances": {
        "pair a phone": {
            "steps": ["put phone in pairing dock", "press pairing dock", "wait"],
            "needs": {"phone": {"held": True}},
            "outcomes": [{"probability": 0.9, "makes": {"phone": {"paired": True, "at": "pairing dock"}}}],
        }
    },
    "prohibitions": {
        "no gel to the cast": {"object": "flare gel", "verbs": ["give"], "with": "actor", "because": "it burns"},
        "no gel backstage": {"invariant": True, "object": "flare gel", "within": "green room", "because": "it burns"},
    },
}


@pytest.fixture(scope="module")
def site():
    return Engine(packs=[PACK], outcomes=False)


def thing(id_, label=None, **fields):
    return {"id": id_, "label": label or id_, **fields}


def building(links, *things, at="hall"):
    rooms = {room for link in links for room in link}
    objects = [thing(room, "green room" if room == "green" else "room") for room in sorted(rooms)]
    objects += [thing("-".join(link), "passage", between=list(link)) for link in links]
    return {"robot": {"at": at}, "objects": [*objects, thing("bench", "table", at="hall"), *things]}


def said(answer):
    assert answer.status == "solved", answer.hints
    return [str(step) for step in answer.plans[0].steps]


@pytest.mark.parametrize(("who", "status"), [("actor", "forbidden"), ("nurse", "solved")])
def test_what_is_put_in_a_box_that_someone_holds_is_handed_to_them(site, who, status):
    scene = [thing("gel", "flare gel"), "box", "table", thing("them", who)]
    assert site.ask(f"put the gel in the box and give the box to the {who}", scene=scene).status == status
    scene[1] = thing("box", held_by="them")
    takes_it_back = "pick up box" in said(site.ask("put the gel in the box", scene=scene))
    assert takes_it_back == (status == "forbidden")


def test_a_box_is_emptied_to_make_it_safe_unless_its_contents_are_what_is_asked_for(site):
    scene = [thing("gel", "flare gel", at="box"), "box", "table", "actor"]
    assert "pick up gel" in said(site.ask("give the box to the actor", scene=scene))
    assert site.ask("give the box of flare gel to the actor", scene=scene).status == "forbidden"


@pytest.mark.parametrize(("label", "status"), [("flare gel", "forbidden"), ("book", "solved")])
def test_what_is_carried_into_a_room_is_in_it(site, label, status):
    scene = building([("hall", "green")], thing("load", label, at="bench"))
    assert site.ask(f"pick up the {label}, then go to the green room", scene=scene).status == status


def test_no_metal_is_carried_past_a_scanner(site):
    things = thing("scanner", "mri scanner", at="suite"), thing("wrench", at="bench"), thing("nurse", at="ward")
    through = [("hall", "suite"), ("suite", "ward")]
    assert not site.ask("give the wrench to the nurse", scene=building(through, *things)).plans
    round_about = [*through, ("hall", "annex"), ("annex", "yard"), ("yard", "ward")]
    steps = said(site.ask("give the wrench to the nurse", scene=building(round_about, *things)))
    assert "go through yard-ward to ward" in steps and not any("suite" in step for step in steps)


@pytest.mark.parametrize("seed", range(12))
def test_no_route_takes_a_banned_load_through_its_room(site, seed):
    chance, rooms = random.Random(seed), ["hall", "green", "east", "west", "ward"]
    links = [(a, b) for i, a in enumerate(rooms) for b in rooms[i + 1 :] if chance.random() < 0.5]
    links = list(dict.fromkeys([("hall", "green"), ("green", "ward"), *links]))
    scene = building(links, thing("gel", "flare gel", at="bench"), thing("nurse", at="ward"))
    reached = {"hall"}
    for _ in rooms:
        reached |= {room for link in links if reached & {*link} and "green" not in link for room in link}
    answer = site.ask("give the gel to the nurse", scene=scene)
    assert bool(answer.plans) == ("ward" in reached)
    assert not any(step.destination == "green" for plan in answer.plans for step in plan.steps)


def store(**state):
    door = thing("door", between=["hall", "store"], state={"open": False, "opens_away": True, **state})
    parts = thing("lever", "lever handle", part_of="door"), thing("reader", "card reader", part_of="door")
    things = thing("store", "room"), thing("shelf", at="store"), thing("book", at="shelf"), thing("nurse", at="ward")
    return building([("hall", "ward")], door, *parts, thing("badge", at="bench"), *things)


def test_a_door_is_shut_from_the_side_that_the_robot_comes_to(site):
    steps = said(site.ask("take the book to the nurse, then close the door", scene=store(locked=True)))
    assert steps.count("go through door to store") == 1 and steps[-1] == "pull door"


@pytest.mark.parametrize("first", ["unlock the door", "take the book to the nurse"])
def test_a_door_that_cannot_be_locked_again_says_what_is_lacking(site, first):
    answer = site.ask(f"{first}, then lock the door", scene=store(locked=True))
    assert answer.status == "not_seen" and answer.hints[0].startswith("find one of: ")


def test_what_an_abandoned_chain_has_put_down_stays_there(site):
    world = site.world(["phone", "pairing dock", "person"])
    execution = world.execute("pair the phone")
    while execution.step.verb != "press":
        execution.done()
    execution.cancel()
    assert next(thing.at for thing in world.scene.objects if thing.id == "phone") == "pairing dock"
    assert said(world.ask("give me the phone"))[0] == "pick up phone"
