"""Binds affordances to objects."""

import heapq
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import partial
from itertools import islice, product, zip_longest
from weakref import WeakKeyDictionary

from affordkit.engine.actions import restrictions
from affordkit.engine.actions.bound import ActionKey, BoundAction, GoalConstraints, things_of
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.actions.conditions import Requirement, RestsOn
from affordkit.engine.actions.movement import AtHand, add_movement, add_whereabouts, crossing
from affordkit.engine.actions.sensing import is_only_usual, may_confirm
from affordkit.engine.actions.side_effects import Transfer, transfers, with_side_effects
from affordkit.engine.actions.violations import Violation
from affordkit.engine.world.literals import Assumption, BelongsTo, IsKind, Literal, Place, Possible, Spot
from affordkit.engine.world.places import in_room, remoteness, stand_of
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing
from affordkit.knowledge import unwritten
from affordkit.knowledge.graph import Achiever, Graph
from affordkit.language.verbalise import indefinite
from affordkit.schema.graph import ROOM, Action, Affordance, Effect, Role, Type
from affordkit.schema.status import Reason

SPOTS: Mapping[str | None, Place] = {spot.value: spot for spot in (Spot.IN_GRIPPER, Spot.UNKNOWN_PLACE)}
"""By the words that packs have for them."""
IDENTICAL_KEPT = 2
"""Of things that can stand in for each other, this many are tried for a role."""
WIDTH = 24
"""Where more different things than this could fill a role, only the handiest quarter of that number are tried."""
_MATCHES: WeakKeyDictionary[Graph, dict[Hashable, tuple[restrictions.Matches, list[Transfer]]]] = WeakKeyDictionary()
"""Which rules bear on an affordance with which sorts of thing. That is the same for every question."""
_MATCHES_KEPT = 20_000
_CROSSINGS: WeakKeyDictionary[Graph, list[tuple[Affordance, Action]]] = WeakKeyDictionary()
MOST_ORIGINS = 6


class Binder:
    """Binds affordances in one world, for one robot and one goal. With no `width`, it tries every thing."""

    def __init__(
        self, world: World, capabilities: Capabilities, constraints: GoalConstraints, *, width: int | None = WIDTH
    ) -> None:
        self.world, self.capabilities, self.constraints, self._width = world, capabilities, constraints, width
        self.for_any_state = False
        """Set this before binding actions that are to hold wherever the robot has come to stand, as in an export."""
        self.has_cut = False
        """Whether things that differ from those that were tried have been left out."""
        # A thing that has failed no longer stands in for the ones like it.
        self._special = constraints.named.union(constraints.avoid, things_of(constraints.given_up))
        self._actions: dict[Hashable, list[BoundAction]] = {}
        self._fillers: dict[Type, list[Thing]] = {}
        self._shut_in: dict[Place, int] = {}

    def achievers(self, thing: Thing, state: str, value: bool | str) -> list[Achiever]:
        graph = self.world.graph
        found = graph.achievers(state, value, thing.grades)
        for kind in thing.kinds:
            found = found + [a for a in graph.achievers(state, value, graph.classes[kind].grades) if a not in found]
        return found if thing.between else [achiever for achiever in found if not crossing(achiever.affordance)]

    def crossings(self, link: Thing, room: Thing) -> list[BoundAction]:
        """The actions that take the robot through a door, a passage or a lift into a room."""
        graph = self.world.graph
        if graph not in _CROSSINGS:
            _CROSSINGS[graph] = [(a, step) for a in graph.affordances.values() if (step := crossing(a))]
        fitting = ((a, step) for a, step in _CROSSINGS[graph] if a.roles[str(step.object)].type.fit(link.grades))
        given = ((a, {str(step.object): link, str(step.destination): room}) for a, step in fitting)
        return [action for affordance, things in given for action in self.actions(affordance, things)]

    def nearest(self, things: list[Thing], count: int) -> list[Thing]:
        """So many for the robot's stand and for each that the goal is about, and all that need no drive."""
        world = self.world
        named = (world.things[id_] for id_ in (world.stand, *sorted(self.constraints.named)) if id_ in world.things)
        origins = {stand.id: stand for thing in named if (stand := stand_of(world, thing))}
        found = [thing for thing in things if thing.id in self._special or thing.place is Spot.ON_ROBOT]
        for origin in islice(origins.values(), MOST_ORIGINS):
            found += heapq.nsmallest(count, things, key=partial(remoteness, world, origin=origin))
        found = list(dict.fromkeys(found if origins else [*found, *things[:count]]))
        self.has_cut = self.has_cut or len(found) < len(things)
        return found

    def places_to_put(self, type_: Type) -> list[Thing]:
        """In a building: the robot's trays and the fixed places nearby."""
        graph, width = self.world.graph, self._width

        def is_fixed(thing: Thing) -> bool:
            return bool(type_.fit(thing.grades)) and not graph.can("held", True, thing.grades)

        if (key := type_.having("")) not in self._fillers:
            trays = [tray for tray in self.world.contents(Spot.ON_ROBOT) if type_.fit(tray.grades)]
            fixed = [thing for thing in self.world.members(is_fixed) if not thing.access]
            self._fillers[key] = trays + (self.nearest(fixed, max(1, width // WIDTH)) if width else fixed)
        return self._fillers[key]

    def actions(
        self, affordance: Affordance, given: Mapping[str, Thing], *, imagined: int = 1
    ) -> Iterator[BoundAction]:
        """All that have the given things in their roles. With no scene, it stops after a few usable ones."""
        for things in self.bindings(affordance, given):
            actions = self.bound(affordance, things)
            yield from actions
            if self.world.imagined and not self.constraints.named.issuperset(thing.id for thing in things.values()):
                imagined -= any(not action.violations for action in actions)
                if imagined <= 0:
                    return

    def bindings(self, affordance: Affordance, given: Mapping[str, Thing]) -> Iterator[dict[str, Thing]]:
        """A role that nothing fills is left out, so that the answer can say what is missing."""
        return self._extend(affordance, dict(given), [r for r in affordance.roles.values() if r.name not in given])

    def bound(self, affordance: Affordance, things: Mapping[str, Thing]) -> list[BoundAction]:
        """One action for each choice of kinds, and of side effects."""
        key = (affordance, *[things[role].id if role in things else None for role in affordance.roles])
        if key not in self._actions:
            choices = product(*(self._kinds(affordance.roles[role], thing) for role, thing in things.items()))
            kinds = ({role: kind for role, kind in zip(things, choice, strict=True) if kind} for choice in choices)
            self._actions[key] = [action for assumed in kinds for action in self._variants(affordance, things, assumed)]
        return self._actions[key]

    def fillers(self, type_: Type) -> Iterable[Thing]:
        """The things that are tried for a role."""
        if self.world.imagined:
            return self.world.fillers(type_)
        if type_ not in self._fillers:
            things = list(self.world.fillers(type_))
            if self.world.has_links and self._width and len(things) > self._width // 4:
                things = self.nearest(things, max(1, self._width // 8))
            self._fillers[type_] = self._handiest(self._distinct(things), type_)
        return self._fillers[type_]

    def rebound(self, key: ActionKey, variant: tuple[bool, ...] = ()) -> BoundAction | None:
        """An action of an earlier world. None if one of its things is gone, or is not what it was taken for."""
        things = {role: thing for role, id_ in key.things if (thing := self.world.things.get(id_))}
        affordance = self.world.graph.affordance(key.affordance)
        if not affordance or things.keys() != affordance.roles.keys():
            return None
        fitting = [action for action in self.actions(affordance, things) if action.kinds.items() <= set(key.kinds)]
        return next((action for action in fitting if action.variant == variant), fitting[-1] if fitting else None)

    def looks(self, literal: Literal) -> list[BoundAction]:
        """The actions that would confirm a literal which is expected, but not known."""
        look = self.world.graph.look(literal.state, literal.value) if may_confirm(self.world, literal) else None
        return self.bound(look, {"object": self.world.things[literal.thing]}) if look else []

    def by_any_means(self, literal: Literal) -> BoundAction | None:
        """What any action that brought a literal about would have to be. It takes the verb that is usual for that."""
        world, (thing, state, value, other) = self.world, literal
        if isinstance(other, Spot) or (other and not value):
            return None
        usual = (a for a in world.graph.all_achievers(state, value) if len(a.affordance.steps) == 1)
        verbs = Counter(a.affordance.steps[0].verb for a in usual if a.affordance.steps[0].object == a.effect.role)
        verb = max(verbs, key=verbs.__getitem__, default=None)
        things = {role: world.things[id_] for role, id_ in (("object", thing), ("other", other)) if id_}
        return self.bound(unwritten.by_any_means(state, value, verb, relates=bool(other)), things)[-1]

    def lone_step(self, verb: str, thing: Thing, *, senses: bool = False) -> BoundAction:
        """One step apart from any chain, with the prohibitions that are on that very step."""
        affordance = unwritten.lone_step(verb)
        action = BoundAction(affordance, {"object": thing})
        matches = restrictions.matching_prohibitions(self.world.graph, action, {"object": thing.grades})
        direct = [match for match in matches.direct if match[0].verbs or not senses]
        restrictions.add_prohibitions(action, restrictions.Matches(direct, {}), None)
        if senses and self.world.stand:
            action.conditions.append(Requirement(in_room(thing.id)) if ROOM in thing.grades else AtHand((thing.id,)))
        return action

    def _extend(self, affordance: Affordance, bound: dict[str, Thing], rest: list[Role]) -> Iterator[dict[str, Thing]]:
        world = self.world
        if not rest:
            tied = (role for role in affordance.roles.values() if role.name in bound and role.whole in bound)
            if all(bound[str(role.whole)].id in world.things[bound[role.name].id].wholes for role in tied):
                yield bound
            return
        waiting = {role.name for role in rest}
        parts = {affordance.roles[name].whole: thing for name, thing in bound.items()}
        role = next((r for r in rest if r.whole in bound or r.name in parts), None)
        role = role or next(r for r in rest if r.whole not in waiting)
        if role.whole in bound:
            fillers = self._distinct(world.part_fillers(bound[role.whole], role.type))
        elif role.name in parts:
            fillers = self._distinct(world.whole_fillers(parts[role.name], role.type))
        elif (step := crossing(affordance)) and role.name == step.destination and step.object in bound:
            fillers = [world.things[id_] for id_ in bound[str(step.object)].between]
        else:
            fillers = self.fillers(role.type)
        rest, filled, taken = [other for other in rest if other is not role], False, [t.id for t in bound.values()]
        for thing in fillers:
            if thing.id not in taken:
                filled = True
                yield from self._extend(affordance, {**bound, role.name: thing}, rest)
        if not filled:
            yield from self._extend(affordance, bound, rest)

    def _distinct(self, fillers: Iterable[Thing]) -> Iterable[Thing]:
        things = list(fillers)
        if len(things) <= IDENTICAL_KEPT or self._width is None:
            return things
        seen: Counter[Hashable] = Counter()
        kept = []
        for thing in sorted(things, key=lambda thing: -thing.confidence):
            seen[signature := thing.id if thing.id in self._special else self.world.signature(thing)] += 1
            if seen[signature] <= IDENTICAL_KEPT:
                kept.append(thing)
        return kept

    def _handiest(self, fillers: Iterable[Thing], type_: Type) -> list[Thing]:
        """The goal's own things, and the easiest to get at of each class and state in turn."""
        things = list(fillers)
        if self._width is None or len(things) <= self._width:
            return things
        self.has_cut = True
        named = [thing for thing in things if thing.id in self._special]
        sorts: dict[Hashable, list[Thing]] = {}
        fits = {key: type_.fit(grades) for key, grades in {id(t.grades): t.grades for t in things}.items()}
        for thing in sorted(things, key=lambda thing: self._effort(thing, fits[id(thing.grades)])):
            if thing.id not in self._special:
                sorts.setdefault((thing.kind, *thing.state.items()), []).append(thing)
        in_turn = (thing for rank in zip_longest(*sorts.values()) for thing in rank if thing)
        return [*named, *islice(in_turn, max(1, self._width // 4))]

    def _effort(self, thing: Thing, fit: float) -> tuple[float, ...]:
        is_held = thing.place is Spot.IN_GRIPPER
        if (place := self.world.root(thing).place) not in self._shut_in:
            self._shut_in[place] = self.world.shut_in(thing)
        return (
            self._shut_in[place],
            -fit * thing.confidence,
            not is_held,
            len(thing.doubts),
            isinstance(thing.place, str),
        )

    def _kinds(self, role: Role, thing: Thing) -> list[str | None]:
        if role.type.fit(thing.grades):
            return [None]
        return [kind for kind in thing.kinds if role.type.fit(self.world.graph.classes[kind].grades)]

    def _variants(
        self, affordance: Affordance, things: Mapping[str, Thing], kinds: Mapping[str, str]
    ) -> list[BoundAction]:
        world, action = self.world, BoundAction(affordance, things, kinds)
        action.missing = [role for role in affordance.roles.values() if role.name not in things]
        action.violations = [Violation(Reason.MISSING_OBJECT, f"needs {role.type}", "") for role in action.missing]
        grades = {
            role: world.graph.classes[kinds[role]].grades if role in kinds else t.grades for role, t in things.items()
        }
        for name, thing in things.items():
            role, id_ = affordance.roles[name], thing.id
            action.fit *= role.type.fit(grades[name])
            action.assumptions += thing.doubts
            if kind := kinds.get(name):
                text = f"{id_} is {indefinite(kind)}"
                action.assumptions.append(Assumption(IsKind(id_, kind), thing.kinds[kind], text))
            if (whole := things.get(role.whole or "")) and (prior := thing.wholes.get(whole.id, 1)) < 1:
                action.assumptions.append(Assumption(BelongsTo(id_, whole.id), prior, f"{id_} belongs to {whole.id}"))
        for need in affordance.needs:
            if (literal := _literal(things, need)) and affordance.senses and is_only_usual(world, literal):
                action.conditions.append(Requirement(Possible(literal), None, False))
            elif literal:
                action.needs.append(literal)
            elif need.other in world.graph.traits and need.other not in affordance.roles and need.role in things:
                action.conditions.append(RestsOn(things[need.role].id, need.other))
        action.outcomes = [
            [f for e in outcome.effects if (f := _literal(things, e))] for outcome in affordance.outcomes
        ]
        restrictions.add_handling(world, action)
        add_whereabouts(world, action)
        add_movement(world, action, for_any_state=self.for_any_state)
        restrictions.add_robot_limits(world, self.capabilities, action)
        restrictions.add_bystanders(world, action)
        restrictions.add_bans(world, self.constraints, action)
        sorts = (affordance, *kinds.items(), *[(role, thing.sort) for role, thing in things.items()])
        if not (matches := (known := _MATCHES.setdefault(world.graph, {})).get(sorts)):
            if len(known) > _MATCHES_KEPT:
                known.clear()
            prohibitions = restrictions.matching_prohibitions(world.graph, action, grades)
            matches = known[sorts] = prohibitions, transfers(world.graph, action, grades)
        prohibitions, spreading = matches
        restrictions.add_prohibitions(action, prohibitions, self.constraints.asked)
        variants = list(with_side_effects(world, action, spreading))
        for variant in variants:
            restrictions.add_invariants(world, variant, self.constraints.asked)
        return variants


def _literal(things: Mapping[str, Thing], effect: Effect) -> Literal | None:
    """None if a role of it is not filled."""
    other = SPOTS.get(effect.other) or (things[str(effect.other)].id if effect.other in things else None)
    if effect.role not in things or (effect.other and not other):
        return None
    return Literal(things[effect.role].id, effect.state, effect.value, other)
