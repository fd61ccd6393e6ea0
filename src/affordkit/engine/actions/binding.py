"""Binds affordances to objects."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import product

from affordkit.engine.actions.bound import BoundAction, GoalConstraints
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.actions.restrictions import check_bans, check_place, check_prohibitions, check_robot, spilt
from affordkit.engine.world.literals import IN_GRIPPER, KIND, UNKNOWN_PLACE, USED, WHOLE, Assumption, Literal, Violation
from affordkit.engine.world.state import Thing, World
from affordkit.knowledge.graph import Achiever
from affordkit.language.verbalise import indefinite
from affordkit.schema.graph import (
    AT,
    ORIGIN,
    ROBOT,
    Affordance,
    Effect,
    Role,
)
from affordkit.schema.status import Reason

IDENTICAL_KEPT = 2
"""Of things that can stand in for each other, this many are tried for a role."""


class Binder:
    def __init__(self, world: World, skills: Capabilities, limits: GoalConstraints) -> None:
        self.world, self.skills, self.limits = world, skills, limits
        self._ways: dict[Hashable, list[BoundAction]] = {}

    def achievers(self, thing: Thing, state: str, value: bool | str) -> list[Achiever]:
        graph = self.world.graph
        found = graph.achievers(state, value, thing.grades)
        for kind in thing.kinds:
            found = found + [a for a in graph.achievers(state, value, graph.classes[kind].grades) if a not in found]
        return found

    def ways(self, affordance: Affordance, given: Mapping[str, Thing], *, imagined: int = 1) -> Iterator[BoundAction]:
        """Every way with the given things in their roles. With no scene, it stops after a few usable ones."""
        for things in self.bindings(affordance, given):
            ways = self.bound(affordance, things)
            yield from ways
            imagined -= any(
                not way.blocks and not self.limits.named.issuperset(t.id for t in things.values()) for way in ways
            )
            if self.world.imagined and imagined <= 0:
                return

    def bindings(self, affordance: Affordance, given: Mapping[str, Thing]) -> Iterator[dict[str, Thing]]:
        """A role that nothing fills is left out, so that the answer can say what is missing."""
        return self._extend(
            affordance, dict(given), [role for role in affordance.roles.values() if role.name not in given]
        )

    def bound(self, affordance: Affordance, things: Mapping[str, Thing]) -> list[BoundAction]:
        """One way for each choice of kinds."""
        key = (affordance, *map(things.get, affordance.roles))
        if key not in self._ways:
            choices = product(*(self._kinds(affordance.roles[role], thing) for role, thing in things.items()))
            kinds = ({role: kind for role, kind in zip(things, choice, strict=True) if kind} for choice in choices)
            self._ways[key] = [self._way(affordance, things, assumed) for assumed in kinds]
        return self._ways[key]

    def _extend(self, affordance: Affordance, bound: dict[str, Thing], rest: list[Role]) -> Iterator[dict[str, Thing]]:
        if not rest:
            ties = (
                (bound[r.name], bound[r.whole])
                for r in affordance.roles.values()
                if r.name in bound and r.whole in bound
            )
            if all(whole.id in part.wholes for part, whole in ties):
                yield bound
            return
        waiting = {role.name for role in rest}
        parts = {affordance.roles[name].whole: thing for name, thing in bound.items()}
        role = next((r for r in rest if r.whole in bound or r.name in parts), None)
        role = role or next(r for r in rest if r.whole not in waiting)
        if role.whole in bound:
            fillers = self.world.part_fillers(bound[role.whole], role.type)
        elif role.name in parts:
            fillers = self.world.whole_fillers(parts[role.name], role.type)
        else:
            fillers = self.world.fillers(role.type)
        rest, filled = [other for other in rest if other is not role], False
        for thing in self._distinct(fillers):
            if thing not in bound.values():
                filled = True
                yield from self._extend(affordance, {**bound, role.name: thing}, rest)
        if not filled:
            yield from self._extend(affordance, bound, rest)

    def _distinct(self, things: Iterable[Thing]) -> Iterable[Thing]:
        if not isinstance(things, list) or len(things) <= IDENTICAL_KEPT:
            return things
        seen: Counter[Hashable] = Counter()
        kept = []
        for thing in sorted(things, key=lambda thing: -thing.confidence):
            special = thing.id in self.limits.named or thing.id in self.limits.avoid
            seen[signature := thing.id if special else self.world.signature(thing)] += 1
            if seen[signature] <= IDENTICAL_KEPT:
                kept.append(thing)
        return kept

    def _kinds(self, role: Role, thing: Thing) -> list[str | None]:
        if role.type.fit(thing.grades):
            return [None]
        return [kind for kind in thing.kinds if role.type.fit(self.world.graph.classes[kind].grades)]

    def _way(self, affordance: Affordance, things: Mapping[str, Thing], kinds: Mapping[str, str]) -> BoundAction:
        way, classes = BoundAction(affordance, things, kinds), self.world.graph.classes
        way.missing = [role for role in affordance.roles.values() if role.name not in things]
        way.blocks = [Violation(Reason.MISSING_OBJECT, f"needs {role.type}", "") for role in way.missing]
        grades = {role: classes[kinds[role]].grades if role in kinds else t.grades for role, t in things.items()}
        for name, thing in things.items():
            role = affordance.roles[name]
            way.fit *= role.type.fit(grades[name])
            way.assumptions += thing.doubts
            if kind := kinds.get(name):
                way.assumptions.append(
                    Assumption(
                        Literal(thing.id, KIND, True, kind), thing.kinds[kind], f"{thing.id} is {indefinite(kind)}"
                    )
                )
            if (whole := things.get(role.whole or "")) and (prior := thing.wholes[whole.id]) < 1:
                way.assumptions.append(
                    Assumption(Literal(thing.id, WHOLE, True, whole.id), prior, f"{thing.id} belongs to {whole.id}")
                )
        self._ground_effects(way)
        check_robot(self.world, self.skills, way)
        check_place(self.world, way)
        check_bans(self.world, self.limits, way)
        check_prohibitions(self.world.graph, way, grades)
        return way

    def _fact(self, way: BoundAction, effect: Effect) -> Literal | None:
        if effect.role not in way.things:
            return None
        other = {ROBOT: IN_GRIPPER, ORIGIN: UNKNOWN_PLACE}.get(effect.other or "") or effect.other
        if other and other not in (IN_GRIPPER, UNKNOWN_PLACE):
            if other not in way.things:
                return None
            other = way.things[other].id
        return Literal(way.things[effect.role].id, effect.state, effect.value, other)

    def _ground_effects(self, way: BoundAction) -> None:
        affordance, graph = way.affordance, self.world.graph
        for need in affordance.needs:
            if fact := self._fact(way, need):
                way.needs.append(fact)
            elif need.other in graph.traits and need.other not in affordance.roles and need.role in way.things:
                way.needs_at.append((way.things[need.role], need.other))
        way.outcomes = [[f for e in outcome.effects if (f := self._fact(way, e))] for outcome in affordance.outcomes]
        if affordance.way and (
            used := [Literal(t.id, USED) for t in way.things.values() if t.id in self.limits.must_use]
        ):
            way.outcomes = [facts + used for facts in way.outcomes]
        effects = [fact for facts in way.outcomes for fact in facts]
        way.taken = taken = [
            self.world.things[id_] for id_ in dict.fromkeys(f.thing for f in effects if f.other == IN_GRIPPER)
        ]
        way.free_hands = max(affordance.free_hands, sum(thing.hands for thing in taken))
        way.needs += [Literal(thing.id, AT, False, IN_GRIPPER) for thing in taken]
        way.blocks += (spilt(thing, thing.place) for thing in taken if thing.loose)
        for thing in way.things.values():
            for state, value in thing.state.items():
                if (
                    value
                    and graph.states[state].disables
                    and not any(f.thing == thing.id and f.state in (AT, state) for f in effects)
                ):
                    way.needs.append(Literal(thing.id, state, False))
