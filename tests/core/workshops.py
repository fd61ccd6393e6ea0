"""Seeded packs, scenes and goals with loads, nesting, two-handed things and every form of prohibition."""

import random
from dataclasses import dataclass

from core.simulator import Simulator

from affordkit import Engine, Goal, MemoryStore, Want

PORTABLE = ["tool", "item", "case", "tray"]
STATES_OF = {"tool": ["live"], "item": ["done", "live"], "case": ["open"], "oven": ["open", "done"], "knob": ["live"]}
CHANCES = [0.5, 0.7, 0.8, 0.9, 0.95, 0.99]


def _handling(rng):
    def move(step, needs, makes, **roles):
        outcomes = [{"probability": rng.choice(CHANCES), "makes": {"x": makes}}]
        roles = {"x": "portable", **roles}
        return {"routine": True, "roles": roles, "steps": [step], "needs": needs, "outcomes": outcomes}

    held = {"x": {"held": True}}
    moves = {
        "take": move("take x", {}, {"held": True}),
        "place": move("put x on y", held, {"at": "y"}, y="flat"),
        "stow": move("put x in y", {**held, "y": {"open": True}}, {"at": "y"}, y="shuts"),
        "drop": move("put x", held, {"at": "origin"}),
        "undo": move("pull x", {"robot": {"free_hands": 1}} if rng.random() < 0.5 else {}, {"open": True}, x="shuts"),
        "shut": move("push x", {}, {"open": False}, x="shuts"),
    }
    moves.pop(rng.choice(["drop", "drop", "undo", "shut", "", ""]), None)
    return moves


def _work(rng, present):
    """Its steps name all of its roles, so they can be read in one way only."""

    def states(count):
        found = {}
        for role in rng.choices(roles, k=count):
            found.setdefault(role, {})[rng.choice(STATES_OF[role])] = rng.random() < 0.7
        return found

    roles = rng.sample([name for name in STATES_OF if name in present], rng.randint(1, 2))
    needs = states(rng.randint(0, 1))
    if roles[-1] in ("tool", "item"):
        places = [{"at": role} for role in roles if role in ("oven", "case")]
        needs.setdefault(roles[-1], {}).update(rng.choice([{"held": True}, *places, *places, {}]))
    outcomes = [{"probability": rng.choice(CHANCES), "makes": states(rng.randint(1, 2))}]
    if outcomes[0]["probability"] < 0.8:
        outcomes.append({"probability": 0.2, "makes": states(1)})
    steps = [f"{rng.choice(['run', 'rub'])} {role}" for role in roles]
    if len(roles) == 2 and rng.random() < 0.4:
        steps = [f"rub {roles[0]} with {roles[1]}"]
    needs = {role: wanted for role, wanted in needs.items() if wanted}
    return {"roles": {role: role for role in roles}, "steps": steps, "needs": needs, "outcomes": outcomes}


def _rule(rng, present, works):
    name = rng.choice([each for each in ("tool", "tool", "item", "item", "knob") if each in present])
    verbs = {"verbs": [rng.choice(["take", "grip", "grip", "put", "run", "rub"])]}
    role, made = rng.choice(
        [each for work in works for outcome in work["outcomes"] for each in outcome["makes"].items()]
    )
    makes = {"object": role, "makes": made}
    beside = {"with": rng.choice(["oven", "shelf", "flat", "shuts"])}
    inside = {"contents": True}
    forms = [{}, verbs, verbs, makes, makes, beside, verbs | beside, verbs | makes, inside]
    forms += [inside | beside, inside | {"verbs": ["run", "rub"]}, inside | {"verbs": ["run", "rub"], "with": "oven"}]
    when = {"when": {"live": rng.random() < 0.5}} if rng.random() < 0.4 else {}
    return {"object": name, **rng.choice(forms), **when}


def _pack(rng, present):
    works = [_work(rng, present) for _ in range(rng.randint(2, 4))]
    return {
        "format": 1,
        "measures": {name: {"unit": "kg"} for name in ("mass", "payload", "capacity")},
        "verbs": {
            "take": {"needs": "grip", "limits": "object.mass <= robot.payload"},
            "put": {"limits": "object.mass <= destination.capacity"},
            **{verb: {} for verb in ("grip", "pull", "push", "run", "rub")},
        },
        "states": {
            "held": {},
            **{
                name: {"assume": {rng.choice(["true", "false"]): rng.choice(CHANCES)} if rng.random() < 0.6 else {}}
                for name in ("open", "done", "live")
            },
        },
        "traits": {"portable": {}, "flat": {}, "shuts": {"access": {"open": True}}},
        "objects": {
            "tool": {"is": "portable", "hands": rng.choice([1, 1, 1, 2])},
            "item": {"is": {"portable": rng.choice([1, 0.8])}},
            "case": {"is": ["portable", "shuts"], "hands": rng.choice([1, 1, 2])},
            "tray": {"is": ["portable", "flat"]},
            "oven": {"is": "shuts"},
            "shelf": {"is": "flat"},
            "knob": {},
            "ledge": {"is": "flat"},
        },
        "affordances": {**_handling(rng), **{f"a{n}": work for n, work in enumerate(works)}},
        "prohibitions": {f"rule {n}": _rule(rng, present, works) for n in range(rng.choice([0, 1, 1, 2, 2]))},
    }


def _scene(rng, present, hands, pack):
    things = {name: {"id": name, "label": name, "state": {}} for name in present}
    for name, thing in things.items():
        thing["state"] = {state: rng.random() < 0.5 for state in STATES_OF.get(name, ()) if rng.random() < 0.75}
        if name in PORTABLE:
            thing["state"]["mass"] = rng.randint(1, 3)
        if name in ("shelf", "tray", "case", "oven") and rng.random() < 0.4:
            thing["state"]["capacity"] = rng.randint(2, 6)
    places = ["oven", "shelf"]
    portable = [name for name in ("case", "tray") if name in things]
    for name in [*rng.sample(portable, len(portable)), *(name for name in ("tool", "item") if name in things)]:
        needed, luck = pack["objects"][name].get("hands", 1), rng.random()
        if luck < 0.15 and needed <= hands:
            things[name]["held_by"], hands = "robot", hands - needed
        elif luck < 0.85:
            things[name]["at"] = rng.choice(places)
        places += [name] * 3 * (name in portable)
    for name in ("knob", "ledge"):
        if name in things:
            things[name]["part_of"] = rng.choice([*portable, "oven" if name == "knob" else "shelf"])
    return list(things.values())


@dataclass
class Workshop:
    rng: random.Random
    pack: dict
    robot: dict
    scene: list
    goal: dict
    engine: Engine

    def simulator(self, waived=()):
        payload = self.robot["limits"].get("payload")
        return Simulator(self.engine.graph, self.scene, self.robot["hands"], payload=payload, waived=waived)


def workshop(seed):
    rng = random.Random(seed)
    present = ["oven", "shelf", *rng.sample(PORTABLE, 3), *rng.choice([[], ["knob"], ["ledge"]])]
    pack, robot = _pack(rng, present), {"hands": rng.choice([1, 2, 2, 2, 3]), "limits": {}}
    scene = _scene(rng, present, robot["hands"], pack)
    store = MemoryStore([pack])
    if rng.random() < 0.6:
        simulator = Simulator(Engine(store=store).graph, scene, robot["hands"])
        borne = [item for item in scene if "robot" in simulator.around(dict(simulator.start), item["id"], wholes=True)]
        robot["limits"]["payload"] = max(rng.randint(2, 5), sum(item["state"].get("mass", 0) for item in borne))
    made = [
        ((role, state), value)
        for entry in pack["affordances"].values()
        for role, states in entry["outcomes"][0]["makes"].items()
        for state, value in states.items()
        if role != "x"
    ]
    moves = rng.randint(0, 2)
    goal = dict(rng.sample(made, rng.randint(0 if moves else 1, 1)))
    for name in rng.sample([name for name in present if name in PORTABLE], moves):
        goal[name, "at"] = rng.choice(
            ["robot", *(each for each in present if each not in (name, "tool", "item", "knob"))]
        )
    engine = Engine(store=store, robot=robot, outcomes=False, facts=False, embedder=False)
    return Workshop(rng, pack, robot, scene, goal, engine)


def typed(goal):
    def want(thing, state, value):
        if value == "robot":
            return Want(object=thing, state="held")
        return Want(object=thing, state=state, **{"other" if state == "at" else "value": value})

    return Goal(wants=[want(*key, value) for key, value in goal.items()])
