"""The robot of missions.py, which carries steps out in the true world. It shares no code with the engine."""

from itertools import pairwise
from typing import Any

from mission_world import CONTAINERS, FURNITURE, ITEMS, OPENERS, PEOPLE, Mission, Thing

Observed = dict[str, dict[str, Any] | None]


class Impossible(Exception):
    """A step that the engine knew enough to rule out."""


class Failed(Exception):
    """A fair try that did not work. Its argument is what the robot saw."""


def need(condition: object, fault: str) -> None:
    if not condition:
        raise Impossible(fault)


class Robot:
    """Carries steps out in the true world. Each gives what was seen, or raises Failed or Impossible."""

    def __init__(self, mission: Mission) -> None:
        self.mission, self.world, self.target = mission, mission.world, mission.target
        self.found_at = {thing.id: thing.at for thing in self.world.all(*ITEMS, "badge")}  # all that can be carried
        self.relocks = {door.id for door in self.world.all("door") if door.state["locked"]}
        self.on_top: set[str] = set()  # of a container, and so not in it
        self.unlatched, self.called, self.riding_to = False, False, ""
        self.searching, self.looks, self.travelled = True, 0, 0.0

    def act(self, step: Any) -> Observed:
        verb, world, names = step.verb, self.world, [name for name in (step.object, step.destination) if name]
        if verb == "wait" or (verb == "look at" and step.object == world.room):
            return {}
        need(names and all(name in world for name in names), "there is no such thing")
        thing, stale = world[names[0]], self.target.id == names[0] and self.mission.seen_at
        if verb == "drive":
            stand = world.stand_of(stale or names[-1])
            stand = world.stand if stand == "robot" else stand
            need(not self.riding_to and world.room in world.rooms_of(stand), "that is not in the robot's room")
            return self.move(world.room, stand)
        self.reach(world[stale or thing.id], inside=bool(stale))
        if stale:
            raise Failed(self.miss())
        if verb == "look at":
            return self.look(thing)
        if thing.id in self.found_at:
            return self.handle(step, thing)
        need(step.actor == "robot", "nobody will do that for the robot")
        if verb in ("grasp", "pull", "push down", "twist"):
            self.need_hand()
        if verb in ("grasp", "release", "ask"):
            return {}
        part, whole = step.part or thing.label, thing if thing.state else world.get(thing.part_of, thing)
        if whole.label == "lift":
            return self.ride(verb, part, step.destination)
        if verb == "go through":
            beyond = [room for room in whole.between if room != world.room and step.destination in (room, None)]
            need(beyond and whole.state.get("open", True), "it is shut, or does not lead there")
            return self.move(beyond[0], whole.id)
        if whole.label == "door":
            return self.work_door(verb, whole)
        need(whole.label in CONTAINERS and verb in ("pull", "push"), "that cannot be done to it")
        whole.state["open"] = verb == "pull"
        return {whole.id: dict(whole.state)}

    def shut_in(self, name: str) -> bool:
        outers = [outer for inner, outer in pairwise(self.world.chain(name)) if inner not in self.on_top]
        return any(box.id in outers and not box.state["open"] for box in self.world.all(*CONTAINERS))

    def reach(self, thing: Thing, inside: bool = False) -> None:
        need(self.world.stand_of(thing.id) in ("robot", self.world.stand), f"{thing.id} is not at the robot's stand")
        need(not self.shut_in(thing.id) and (not inside or thing.state.get("open", True)), "the container is shut")

    def need_hand(self) -> None:
        need(sum(thing.held_by == "robot" for thing in self.world.values()) < self.world.hands, "no hand is free")

    def miss(self) -> Observed:
        self.mission.seen_at = ""
        return {self.target.id: {"at": self.target.at} if self.mission.complete else None}

    def move(self, room: str, stand: str) -> Observed:
        world, door = self.world, self.world[self.world.stand]
        if (room, stand) != (world.room, world.stand) and door.state.get("self_closing") and door.state["open"]:
            door.state |= {"open": False, "locked": door.id in self.relocks}
        self.travelled += world.metres(world.stand, stand)
        world.room, world.stand, self.unlatched = room, stand, self.unlatched and stand == world.stand
        need(room != world.banned, "the room is banned")
        return {}

    def ride(self, verb: str, part: str, room: str | None) -> Observed:
        if verb == "press" and not self.riding_to and part != "floor button":
            self.called = True
        elif verb == "board":
            need(self.called, "the lift was not called")
            self.riding_to = self.world.room
        elif verb == "press":
            need(self.riding_to and room in self.world[self.world.stand].between, "that chooses no floor")
            self.riding_to = str(room)
        else:
            need(verb == "leave" and self.riding_to and room in (self.riding_to, None), "the lift has not gone there")
            room, self.riding_to, self.called = self.riding_to, "", False
            self.move(room, self.world.stand)
        return {}

    def work_door(self, verb: str, door: Thing) -> Observed:
        turn = next(OPENERS[opener.label] for opener in self.world.all(*OPENERS) if opener.part_of == door.id)
        need(verb in (turn, "push", "pull"), "that cannot be done to it")
        if verb in ("push down", "twist"):
            self.unlatched = True
            return {}
        if hindrance := {name: True for name in ("locked", "jammed") if door.state.get(name)}:
            raise Failed({door.id: hindrance})
        opens = verb == "press" or (verb == "push") == (self.mission.pushed_from[door.id] == self.world.room)
        if verb != "press" and (opens == door.state["open"] or (opens and not self.unlatched)):
            raise Failed({door.id: {"open": door.state["open"]}})
        door.state["open"], self.unlatched = opens, False
        return {} if verb == "press" else {door.id: {"open": opens}}

    def look(self, place: Thing) -> Observed:
        self.looks += self.searching and place.label in FURNITURE
        seen = [t for t in self.world.values() if place.id in self.world.chain(t.id) and not self.shut_in(t.id)]
        observed: Observed = {t.id: {"label": t.label, **t.state} for t in seen}
        observed |= {t.id: {"label": t.label, "at": t.at} for t in seen if t.at in observed and t.id not in self.on_top}
        if self.target in seen:
            self.searching, self.mission.seen_at = False, ""
        missed = place.id == self.mission.seen_at and place.state.get("open", True)
        return observed | self.miss() if missed else observed

    def handle(self, step: Any, thing: Thing) -> Observed:
        verb, world, to = step.verb, self.world, step.destination
        if step.actor != "robot":  # The other side of a hand-over.
            verb, to = "release", step.actor
        if verb in ("grasp", "pick up") and thing.held_by != "robot":
            self.need_hand()
            if thing is self.target and self.mission.slips:
                self.mission.slips -= 1
                raise Failed({})
        if verb == "pick up":
            thing.at, thing.held_by, self.on_top = "", "robot", self.on_top - {thing.id}
        if verb in ("grasp", "pick up") or (verb == "release" and thing.held_by != "robot"):
            return {}
        need(thing.held_by == "robot", f"{thing.id} is not in a hand")
        place = world[to or (verb == "put back" and self.found_at[thing.id]) or world.stand]
        on_top = place.label in CONTAINERS and (step.preposition == "on" or verb == "set down")
        self.reach(place, inside=place.label in CONTAINERS and not on_top)
        if verb in ("hold", "hold out"):
            doors = [r.part_of for r in world.all("badge reader") if to in (r.id, r.part_of) and thing.label == "badge"]
            for door in doors:
                world[door].state["locked"] = False
            return {door: {"locked": False} for door in doors}
        bears = place.label in (*FURNITURE, *ITEMS, *PEOPLE, "tray") and thing.id not in world.chain(place.id)
        need(bears and verb in ("put", "put back", "set down", "release"), "that cannot be done with it")
        thing.at, thing.held_by = ("", place.id) if place.label in PEOPLE else (place.id, "")
        self.on_top |= {thing.id} if on_top else set()
        return {}

    def left_open(self) -> list[str]:
        return [f"{thing.id} is left open" for thing in self.world.all(*CONTAINERS) if thing.state["open"]]
