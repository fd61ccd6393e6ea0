"""The world as it now stands: the first scene, with what has been done and seen since."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.world.literals import (
    IN_GRIPPER,
    INTERNAL,
    KIND,
    UNKNOWN_PLACE,
    USED,
    WHOLE,
    Assumption,
    Literal,
    Variable,
)
from affordkit.engine.world.loading import SceneSource, build_world, scene_document, thing_of
from affordkit.engine.world.state import Thing, World
from affordkit.knowledge import words
from affordkit.knowledge.documents import Document
from affordkit.knowledge.graph import Graph
from affordkit.schema.errors import InputError, did_you_mean
from affordkit.schema.graph import AT, ROBOT
from affordkit.schema.scene import Scene, SceneObject

Objects = Mapping[str, SceneObject]
Observed = Mapping[str, Mapping[str, Any] | None] | Scene
"""For each id: its states and any fields of a scene's object, or None if it is not there. Or a partial scene."""
Amendments = Mapping[str, tuple[Thing, Thing]]
"""Things as the scene gave them, and as the goal describes them."""

_NATURE = {"label", "kinds", "part_of", "confidence"}


@dataclass(frozen=True)
class Situation:
    graph: Graph
    objects: Objects
    as_found: Objects
    """Each object as it was first seen, which is what the goal's words describe."""
    unlisted: Mapping[Variable, Literal] = field(default_factory=dict)
    """Facts about parts that have no id, which a scene cannot state."""
    located: frozenset[str] = frozenset()
    """What has been moved or seen somewhere."""
    lifted: frozenset[str] = frozenset()
    """What the robot took from a place that has no name, and so can put back."""
    used: frozenset[str] = frozenset()
    owed: tuple[Literal, ...] = ()
    """How the things that were disturbed must be left."""
    reached: frozenset[tuple[int, tuple[Literal, ...]]] = frozenset()
    """The stages of the goal that have been passed, by number and facts."""
    at_stake: frozenset[Literal] = frozenset()
    """What plans set out to change. Seeing it change does not correct how a thing was found."""

    @classmethod
    def of(cls, graph: Graph, scene: SceneSource) -> "Situation":
        if scene is None:
            raise InputError("this needs a scene", mend="Give the objects at hand")
        build_world(graph, scene)  # For errors with the file and the line.
        objects = {item.id: item for item in scene_document(scene).validated(Scene).objects}
        return cls(graph, objects, objects)

    @property
    def scene(self) -> Scene:
        return scene_of(self.objects)

    def world(self, amendments: Amendments | None = None) -> World:
        world = build_world(self.graph, self.scene)
        changed = {
            id_: self._amended(world.things[id_], *pair)
            for id_, pair in (amendments or {}).items()
            if id_ in world.things
        }
        facts = [fact for fact in self.unlisted.values() if has(world, fact)]
        for fact in facts:
            if fact.thing in self.objects:
                changed[fact.thing] = _with(changed.get(fact.thing, world.things[fact.thing]), fact)
        world = world.amended(changed.values())
        for fact in facts:
            if has(world, fact) and fact.thing not in self.objects:
                part, now = world.things[fact.thing], _with(world.things[fact.thing], fact)
                part.place, part.relations = now.place, now.relations
                part.state, part.presumed = now.state, now.presumed
                if fact.state == AT:
                    world.contents.setdefault(part.place, []).append(part)
        return world

    def after(self, way: BoundAction, outcome: int) -> "Situation":
        agents = {way.things[step.actor].id for step in way.affordance.steps if step.actor != ROBOT}
        effects = way.outcomes[outcome]
        taken = {f.thing for f in effects if f.state == AT and f.other == IN_GRIPPER}
        moved = {f.thing for f in effects if f.state == AT}
        lifted = self.lifted - moved | {t.id for t in way.things.values() if t.id in taken and self._at_start(t)}
        used = self.used.union(fact.thing for fact in effects if fact.state == USED)
        return replace(self.knowing(effects, agents=agents), lifted=lifted, used=used)

    def knowing(self, facts: Iterable[Literal], *, agents: Iterable[str] = ()) -> "Situation":
        objects, unlisted, located = dict(self.objects), dict(self.unlisted), set(self.located)
        for fact in (fact for fact in facts if fact.state not in INTERNAL):
            unlisted.pop(fact.variable, None)
            stated = fact.thing in objects and (
                fact.other in (None, IN_GRIPPER, UNKNOWN_PLACE) or fact.other in objects
            )
            if not stated:
                unlisted[fact.variable] = fact
            if fact.state == AT and (item := objects.get(fact.thing)):
                located.add(fact.thing)
                place = {IN_GRIPPER: ROBOT, UNKNOWN_PLACE: None}.get(str(fact.other), fact.other) if stated else None
                held = fact.other in (IN_GRIPPER, *agents)
                objects[item.id] = item.model_copy(
                    update={"at": None, "held_by": None, "held_by" if held else "at": place}
                )
            elif stated:
                item = objects[fact.thing]
                value = fact.value if fact.other is None else fact.value and fact.other
                objects[item.id] = item.model_copy(
                    update={"state": self._merged(item, item.state, {fact.state: value})}
                )
        return replace(self, objects=objects, unlisted=unlisted, located=frozenset(located))

    def confirming(self, assumptions: Iterable[Assumption]) -> "Situation":
        """A chain that worked bears out what it assumed. A state that lifts a prohibition must still be seen."""
        guarded = {state for rule in self.graph.prohibitions for state in rule.when}
        objects, states = dict(self.objects), []
        for assumption in assumptions:
            fact = assumption.fact
            updates: dict[str, dict[str, Any]] = {KIND: {"kinds": {fact.other: 1.0}}, WHOLE: {"part_of": fact.other}}
            update = updates.get(fact.state)
            if fact.thing in objects and (update or assumption.detected):
                objects[fact.thing] = objects[fact.thing].model_copy(update=update or {"confidence": 1.0})
            elif fact.other is None and fact.state not in guarded:
                states.append(fact)
        return replace(self, objects=objects).knowing(states)

    def seeing(self, observed: Observed | None) -> "Situation":
        if observed is None:
            return self
        if isinstance(observed, Scene):
            observed = {item.id: item.model_dump(exclude_unset=True) for item in observed.objects}
        if not isinstance(observed, Mapping) or not all(isinstance(v, Mapping | None) for v in observed.values()):
            raise InputError("an observation gives states by id", mend='Write it as {"door-1": {"locked": True}}')
        objects, as_found, placed = dict(self.objects), dict(self.as_found), set()
        for id_, seen in observed.items():
            if id_ not in objects and "label" not in (seen or ()):
                mend = did_you_mean(str(id_), objects, "Give a new object its label")
                raise InputError(f"no object has the id '{id_}'", file="observed", mend=mend)
            if seen is not None:
                objects[id_] = item = self._updated(id_, seen)
                as_found[id_] = self._corrected(item, seen) if id_ in self.objects else item
                placed |= {id_} if {"at", "held_by"}.intersection(seen) else set()
        objects = without(objects, {id_ for id_, seen in observed.items() if seen is None})
        now = replace(
            self,
            objects=objects,
            as_found=without(as_found, as_found.keys() - objects.keys(), contents=False),
            unlisted={v: f for v, f in self.unlisted.items() if f.state != AT or f.thing not in placed},
            located=self.located | placed,
        )
        try:
            now.world()
        except InputError as error:
            raise InputError(error.problem.partition(": ")[2], file="observed", mend=error.mend) from None
        return now

    def _updated(self, id_: str, seen: Mapping[str, Any]) -> SceneObject:
        old = self.objects[id_].model_dump() if id_ in self.objects else {"state": {}}
        fields = {name: value for name, value in seen.items() if name in SceneObject.model_fields}
        states = {name: value for name, value in seen.items() if name not in fields}
        if isinstance(fields.setdefault("state", {}), Mapping):
            # "Cannot tell" does not undo what is known.
            fields["state"] = {name: v for name, v in {**fields["state"], **states}.items() if v is not None}
        old |= {"at": None, "held_by": None} if {"at", "held_by"}.intersection(fields) else {}
        old |= {"kinds": {}} if fields.get("label", old.get("label")) != old.get("label") else {}
        item = Document({**old, **fields, "id": id_}, f"observed {id_}").validated(SceneObject)
        return item.model_copy(update={"state": self._merged(item, old["state"], item.state)})

    def _corrected(self, item: SceneObject, seen: Mapping[str, Any]) -> SceneObject:
        """A bottle that is seen to be full was never "an empty bottle", unless a plan was to fill it."""
        found, before = self.as_found[item.id], self.objects[item.id].state
        changing = {fact.state: fact.value for fact in self.at_stake if fact.thing == item.id}
        news = {name: value for name, value in item.state.items() if before.get(name) != value}
        opposites = {name: not value if isinstance(value, bool) else value for name, value in news.items()}
        untouched = self._merged(item, news, changing).keys() & self._merged(item, opposites, changing).keys()
        state = self._merged(
            item, found.state, {name: news[name] for name in news if name in untouched - changing.keys()}
        )
        return found.model_copy(
            update={"state": state, **{name: getattr(item, name) for name in _NATURE & seen.keys()}}
        )

    def _merged(self, item: SceneObject, old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
        """The new states, and the old ones that they do not contradict under any name."""
        graph, grades = self.graph, thing_of(self.graph, item.id, item.label).grades

        def sense(name: str, value: Any) -> tuple[str, Any]:
            senses = [(name, True)] if name in graph.states else graph.names.adjectives.get(words.key(name))
            state, positive = senses[0] if senses else (name, True)
            return state, value == positive if isinstance(value, bool) else value

        def clash(a: tuple[str, Any], b: tuple[str, Any]) -> bool:
            if a[0] == b[0] or not all(state in graph.states and isinstance(v, bool) for state, v in (a, b)):
                return a[0] == b[0]
            return graph.opposed(a, b) or (a[1] != b[1] and a[0] in graph.tied(b[0], grades))

        news = [sense(name, value) for name, value in new.items()]
        kept = {name: value for name, value in old.items() if not any(clash(sense(name, value), n) for n in news)}
        return {**kept, **new}

    def _at_start(self, thing: Thing) -> bool:
        item = self.objects.get(thing.id)
        return thing.place == UNKNOWN_PLACE and not (item and (item.at or item.held_by))

    def _amended(self, thing: Thing, plain: Thing, described: Thing) -> Thing:
        # What was done or seen wins over what the goal says, and that over what is usual for the class.
        said = {state: value for state, value in _stated(described).items() if state not in _stated(plain)}
        doubted, stated = plain.presumed - described.state.keys(), {**said, **_stated(thing)}
        usual = {state: described.state[state] for state in described.presumed - plain.presumed}
        usual |= {state: thing.state[state] for state in thing.presumed - doubted}
        presumed = frozenset(usual.keys() - stated.keys())
        thing = replace(thing, state={**usual, **stated}, presumed=presumed, shut=thing.shut or described.shut)
        if (described.grades is not plain.grades or described.shut) and thing.label == plain.label:
            thing.kind, thing.grades = described.kind, {**thing.grades, **described.grades}
            thing.kinds = thing.kinds if described.kind is plain.kind else described.kinds
        if described.place != plain.place and thing.id not in self.located and described.place in self.objects:
            thing.place = described.place
        return thing


def scene_of(objects: Objects) -> Scene:
    return Scene.model_construct(objects=tuple(objects.values()))


def has(world: World, fact: Literal) -> bool:
    """Whether a fact's things are in a world. Parts that have no id join it here."""
    ids = (
        [fact.thing]
        if fact.state in INTERNAL or fact.other in (None, IN_GRIPPER, UNKNOWN_PLACE)
        else [fact.thing, str(fact.other)]
    )
    return all(find(world, id_) for id_ in ids)


def find(world: World, id_: str) -> Thing | None:
    if id_ not in world.things and (whole := world.things.get(world.name(id_))):
        world.parts(whole)
    return world.things.get(id_)


def holds(world: World, fact: Literal) -> bool | None:
    """None if it is unknown, or its things are gone."""
    return world.truth(fact) if fact.state not in INTERNAL and has(world, fact) else None


def without(objects: Objects, ids: Iterable[str], *, contents: bool = True) -> dict[str, SceneObject]:
    """The objects but for these, their parts and, unless that is switched off, what they hold."""
    gone = set(ids)
    links = ("part_of", "at", "held_by") if contents else ("part_of",)
    while more := {o.id for o in objects.values() if any(getattr(o, link) in gone for link in links)} - gone:
        gone |= more

    def unlinked(item: SceneObject) -> SceneObject:
        update: dict[str, Any] = {link: None for link in ("at", "held_by") if getattr(item, link) in gone}
        return item.model_copy(update={**update, "state": {k: v for k, v in item.state.items() if v not in gone}})

    return {id_: unlinked(item) if gone else item for id_, item in objects.items() if id_ not in gone}


def _stated(thing: Thing) -> dict[str, bool]:
    return {state: value for state, value in thing.state.items() if state not in thing.presumed}


def _with(thing: Thing, fact: Literal) -> Thing:
    if fact.state == AT:
        return replace(thing, place=str(fact.other))
    if fact.other is not None:
        return replace(thing, relations={**thing.relations, fact.state: fact.other if fact.value else None})
    return replace(thing, state={**thing.state, fact.state: fact.value}, presumed=thing.presumed - {fact.state})
