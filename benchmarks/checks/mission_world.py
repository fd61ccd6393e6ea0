"""The generated buildings and deliveries of missions.py."""

import heapq
import json
import math
import random
from dataclasses import dataclass, field
from typing import Any

KINDS = {  # with the variants that take turns in each
    "known": ["plain"],
    "hidden": ["unlisted", "unlisted", "unlisted", "unplaced"],
    "surprise": ["locked", "jammed", "moved", "gone", "slips"],
    "impossible": ["no route", "no badge", "nowhere"],
    "keep-out": ["round", "round", "inside"],
    "cancel": ["plain", "plain", "unlisted"],
    "resume": ["plain", "unlisted", "jammed"],
}
ENDINGS = {"impossible": "stuck", "inside": "stuck", "cancel": "cancelled"}
ROOMS = {  # with their furniture, an open surface first, and what people keep there
    "corridor": {"side table": ""},
    "kitchen": {"counter": "apple,bread", "fridge": "cheese,butter,carrot", "cabinet": "mug,plate", "drawer": "spoon"},
    "canteen": {"dining table": "apple,banana,spoon", "counter": "bread,mug", "fridge": "cheese,butter"},
    "dining room": {"dining table": "banana,plate", "sideboard": "bowl,plate", "cabinet": "bowl,mug"},
    "office": {"desk": "stapler,calculator,pen", "drawer": "pen,pencil,envelope", "bookshelf": "book", "cabinet": ""},
    "meeting room": {"desk": "pen,pencil", "cabinet": ""},
    "lobby": {"coffee table": "magazine,newspaper", "desk": "pen,envelope"},
    "living room": {"coffee table": "remote control,magazine,newspaper", "bookshelf": "book", "cabinet": ""},
    "bedroom": {"nightstand": "alarm clock,book", "drawer": "sock,scarf", "dresser": "scarf,comb"},
    "bathroom": {"counter": "toothbrush,soap,comb", "cabinet": "towel,soap,bandage"},
    "hospital ward": {"nightstand": "thermometer", "cabinet": "bandage,thermometer", "shelf": "stethoscope,towel"},
    "laboratory": {"workbench": "test tube,pipette", "shelf": "test tube", "cabinet": "pipette"},
    "storage room": {"shelf": "flashlight,dustpan,hammer", "cabinet": "flashlight,sponge"},
    "laundry room": {"shelf": "towel,sock", "cabinet": "sponge,dustpan"},
    "garage": {"workbench": "hammer,wrench,screwdriver", "drawer": "screwdriver,tape measure", "shelf": "flashlight"},
}
FURNITURE = {label for furniture in ROOMS.values() for label in furniture}
ITEMS = sorted({item for room in ROOMS.values() for kept in room.values() for item in kept.split(",") if item})
CONTAINERS, PEOPLE = {"fridge", "cabinet", "drawer"}, ["person", "visitor", "patient", "colleague"]
OPENERS = {"lever handle": "push down", "door knob": "twist", "door button": "press"}


@dataclass
class Thing:
    id: str
    label: str
    at: str = ""
    part_of: str = ""
    held_by: str = ""
    between: list[str] = field(default_factory=list)
    position: list[float] = field(default_factory=list)
    state: dict[str, bool] = field(default_factory=dict)


class World(dict[str, Thing]):
    """The truth, which the engine never gets. The robot's stand may at first be the middle of its room."""

    hands, room, stand, banned = 2, "", "", ""

    def add(self, label: str, **fields: Any) -> Thing:
        name = f"{label.replace(' ', '-')}-{len(self)}"
        return self.setdefault(name, Thing(name, label, **fields))

    def all(self, *labels: str) -> list[Thing]:
        return [thing for thing in self.values() if thing.label in labels]

    def chain(self, name: str) -> list[str]:
        """From a thing outwards to its stand, or to "robot"."""
        outer = name != "robot" and (self[name].at or self[name].part_of or self[name].held_by)
        return [name, *self.chain(outer)] if outer and (outer == "robot" or self[outer].label not in ROOMS) else [name]

    def stand_of(self, name: str) -> str:
        return self.chain(name)[-1]

    def rooms_of(self, name: str) -> list[str]:
        stand = self[self.stand_of(name)]
        return stand.between or [stand.at or stand.id]

    def metres(self, a: str, b: str) -> float:
        return math.dist(self[a].position[:2], self[b].position[:2])

    def distances(self, start: str, via: str = "", badge: bool = False) -> dict[str, float]:
        """Metres to each stand, by Dijkstra's search over room, stand, having the badge and having been at `via`."""
        stands = [(room, thing.id) for thing in self.values() if thing.position for room in self.rooms_of(thing.id)]
        badges, best = {self.stand_of(thing.id) for thing in self.all("badge")}, dict[str, float]()
        queue, seen = [(0.0, self.rooms_of(start)[0], start, badge or "robot" in badges, not via)], set()
        while queue:
            cost, room, here, badge, been = heapq.heappop(queue)
            badge, been, link = badge or here in badges, been or here == via, self[here]
            if (room, here, badge, been) in seen or room == self.banned:
                continue
            seen.add((room, here, badge, been))
            if been:
                best.setdefault(here, cost)
            passable = not link.state.get("jammed") and (badge or not link.state.get("locked"))
            for to_room, to in stands:
                if to_room == room or (to == here and passable):
                    heapq.heappush(queue, (cost + self.metres(here, to), to_room, to, badge, been))
        return best

    def is_connected(self) -> bool:
        return {room.id for room in self.all(*ROOMS)} <= self.distances(self.stand).keys()

    def nearest_first(self, place: str) -> int:
        """How many looks it takes to come to this place, knowing nothing of where things are kept."""
        here, left = self.stand, [thing.id for thing in self.all(*FURNITURE)]
        while place in left:
            metres = self.distances(here, badge=True)
            here = self.stand_of(left.pop(min((metres[self.stand_of(name)], i) for i, name in enumerate(left))[1]))
        return len(self.all(*FURNITURE)) - len(left)


def build(rng: random.Random, locks: bool) -> World:
    """Rooms are cells of 6 m that grow out from each floor's corridor. Neighbours are often joined, making loops."""
    world, floors, grid = World(), rng.randint(1, 3), [(x, y) for x in (0, 6, 12, 18, 24) for y in (-6, 0, 6)]
    labels = ["kitchen", *rng.sample(list(ROOMS)[2:], rng.randint(max(4, 2 * floors), 14) - floors - 1)]
    rng.shuffle(labels)
    for floor in range(floors):
        cells = {(0, 0): world.add("corridor", position=[0, 0, 3 * floor])}
        for label in labels[floor::floors]:
            parent, cell = rng.choice([(a, b) for a in cells for b in grid if b not in cells and math.dist(a, b) == 6])
            cells[cell] = room = world.add(label, position=[*cell, 3 * floor])
            for other in [c for c in cells if c == parent or (math.dist(c, cell) == 6 and rng.random() < 0.6)]:
                middle = [(cell[0] + other[0]) / 2, (cell[1] + other[1]) / 2, 3 * floor]
                sides = rng.sample([room.id, cells[other].id], 2)
                world.add("door" if rng.random() < 0.75 else "passage", between=sides, position=middle)
    for door in world.all("door"):
        locked, closer = locks and rng.random() < 0.25, rng.random() < 0.3
        door.state = {"open": not (locked or closer) and rng.random() < 0.3, "locked": locked, "self_closing": closer}
        for label in [rng.choice(list(OPENERS)), *["badge reader"] * (locked or rng.random() < 0.5)]:
            world.add(label, part_of=door.id)
    if floors > 1:
        lift = world.add("lift", between=[room.id for room in world.all("corridor")], position=[-3, 0, 0])
        for label in rng.choice([[], ["call button", "floor button"]]):
            world.add(label, part_of=lift.id)
    people = [(rng.choice(world.all(*ROOMS)), label) for label in rng.choice([PEOPLE[:1], rng.sample(PEOPLE[1:], 2)])]
    for room, label in [(r, piece) for r in world.all(*ROOMS) for piece in ROOMS[r.label]] + people:
        spot = [*(round(v + rng.uniform(-2.4, 2.4), 1) for v in room.position[:2]), room.position[2]]
        own = [thing.id for thing in world.values() if thing.at == room.id]
        place = {"part_of": own[0]} if label == "drawer" else {"at": room.id, "position": spot}
        world.add(label, **place, state={"open": False} if label in CONTAINERS else {})
    world.hands, world.room = rng.choice([1, 2, 2]), rng.choice(world.all(*ROOMS)).id
    world.stand = rng.choice([world.room, next(thing.id for thing in world.values() if thing.at == world.room)])
    tray = world.add("tray", part_of="robot") if rng.random() < 0.4 else None
    if locks:
        lying = {"at": rng.choice(world.all(*FURNITURE - CONTAINERS)).id}
        carried = {"at": tray.id} if tray else {"held_by": "robot"} if world.hands > 1 else lying
        world.add("badge", **rng.choice([lying, carried]))
    return world


class Mission:
    """A building with a delivery in it, and what the engine is told of both."""

    def __init__(self, seed: int) -> None:
        rng, self.kind = random.Random(seed), list(KINDS)[seed % len(KINDS)]
        self.variant = variant = KINDS[self.kind][seed // len(KINDS) % len(KINDS[self.kind])]
        while not (self.draw(rng) and self.complicate(rng)):
            pass
        world, wrong = self.world, self.wrong
        # A door that will not wait is fair only if the robot can take all that it needs through in one go.
        spare = world.hands + 2 * len(world.all("tray")) - 1 - any(door.state["locked"] for door in world.all("door"))
        for opener in world.all(*OPENERS):
            world[opener.part_of].state["self_closing"] &= spare >= (opener.label != "door button")
        unseen = variant in ("unlisted", "unplaced") or (variant == "nowhere" and rng.random() < 0.7)
        listed = [vars(t) | wrong.get(t.id, {}) for t in world.values() if not (unseen and t.label in ITEMS)]
        objects = [{name: value for name, value in entry.items() if value} for entry in listed]
        objects += [{"id": self.target.id, "label": self.target.label, "placed": False}] * (variant == "unplaced")
        rng.shuffle(objects)
        self.complete, self.robot = not unseen and variant != "gone", {"hands": world.hands}
        self.scene = json.loads(json.dumps({"robot": {"at": world.stand}, "objects": objects}))
        self.scene |= {} if self.complete else {"complete": False}
        rule = {"object": world.banned and world[world.banned].label, "makes": {"reached": True}, "because": "private"}
        self.packs = [{"format": 1, "source": "site", "prohibitions": {"keep out": rule}}] if world.banned else []
        self.pushed_from = {door.id: rng.choice(door.between) for door in world.all("door")}
        self.slips = rng.randint(1, 2) if variant == "slips" else 0
        # A pause comes so many steps after the start or after opening a container, and at the latest on arriving.
        self.pause = rng.choice([("start", rng.randrange(25)), ("opening", rng.randrange(2))])

    def draw(self, rng: random.Random) -> bool:
        """Make a building, its things and a goal, and say whether the delivery is worth judging."""
        self.world = world = build(rng, locks=self.variant != "no badge" and rng.random() < 0.6)
        self.wrong: dict[str, dict[str, Any]] = {}  # the fields that the scene gives wrongly
        self.seen_at = ""  # where the engine takes the object to be, for as long as that is wrong
        places = world.all(*FURNITURE)
        room = {place.id: world[world.rooms_of(place.id)[0]].label for place in places}
        usual = {item: [p for p in places if item in ROOMS[room[p.id]][p.label].split(",")] for item in ITEMS}
        item, anywhere = rng.choice([item for item in ITEMS if usual[item]]), world.all(*FURNITURE - {"fridge"})
        for label in [*rng.choices([i for i in ITEMS if usual[i] and i != item], k=rng.randint(20, 79)), item]:
            self.target = world.add(label, at=rng.choice(usual[label] if rng.random() < 0.8 else anywhere).id)
        ends = [place for place in places if room[place.id] != "corridor" and place in anywhere + usual[item]]
        self.end = end = rng.choice(world.all(*PEOPLE) if rng.random() < 0.4 else ends)
        wordings = {"person": "bring me the {0}", **dict.fromkeys(PEOPLE[1:], "give the {0} to the {1}")}
        wording = "put the {0} into the {1} in the {2}" if end.state else "take the {0} to the {1} in the {2}"
        self.goal = wordings.get(end.label, wording).format(item, end.label, room.get(end.id))
        fitting = self.kind != "cancel" or bool({world[self.target.at].label, end.label} & CONTAINERS)
        return fitting and world.rooms_of(self.target.id) != world.rooms_of(end.id) and world.is_connected()

    def shortest(self) -> float:
        metres = self.world.distances(self.world.stand, via=self.world.stand_of(self.target.id))
        return metres.get(self.world.stand_of(self.end.id), math.inf)

    def complicate(self, rng: random.Random) -> bool:
        """Bring the variant about, or say that this building does not lend itself to it."""
        world, variant, target, before = self.world, self.variant, self.target, self.shortest()
        source, doors = world.rooms_of(target.id)[0], [d for d in world.all("door") if not any(d.state.values())]
        if variant in ("locked", "jammed") and doors:
            door = rng.choice(doors)
            self.wrong[door.id], door.state = {"state": door.state}, door.state | {"jammed": True}
            on_the_way, door.state = self.shortest() > before + 0.5, self.wrong[door.id]["state"] | {variant: True}
            has_reader = any(reader.part_of == door.id for reader in world.all("badge reader"))
            return on_the_way and (has_reader or variant == "jammed") and world.is_connected()
        if variant in ("moved", "gone"):  # What was moved is in sight of its old place, and what is gone is not.
            place = rng.choice([p for p in world.all(*FURNITURE - {"fridge"}) if p.id not in (target.at, self.end.id)])
            self.wrong[target.id], self.seen_at, target.at = {"at": target.at}, target.at, place.id
            return variant == "gone" or (place.at == source and place.label not in CONTAINERS)
        if variant in ("no route", "no badge"):
            ways = [thing for thing in world.values() if source in thing.between]
            for way in ways:
                self.wrong[way.id] = {"state": way.state} if way in doors and rng.random() < 0.7 else {}
                way.state = way.state | {"open": False, "jammed" if variant == "no route" else "locked": True}
            return source != world.room and all(way.label == "door" for way in ways)
        if variant in ("round", "inside"):
            world.banned = source if variant == "inside" else rng.choice(world.all(*ROOMS)).id
            fair = world.banned not in (world.room, *world.rooms_of(self.end.id))
            nameable = world[world.banned].label not in ("corridor", "storage room")
            return fair and nameable and (variant == "inside" or before + 0.5 < self.shortest() < math.inf)
        if variant == "nowhere":
            del world[target.id]
        return variant not in ("locked", "jammed")
