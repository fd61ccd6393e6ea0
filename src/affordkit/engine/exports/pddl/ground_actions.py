"""Restates a task in plain STRIPS: assumptions become actions, and each move says where it starts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import product
from operator import or_

from affordkit.engine.exports.pddl.names import ASSUMABLE, assumable
from affordkit.engine.planning.relevance import Relevance
from affordkit.engine.planning.task import Operator, Task, bits
from affordkit.engine.world.literals import (
    GRANTED,
    IN_GRIPPER,
    INTERNAL,
    LEFT,
    SECOND_HAND,
    Assumption,
    Literal,
    Variable,
)
from affordkit.schema.graph import AT


@dataclass(frozen=True, slots=True, eq=False)
class GroundAction:
    """It carries out an operator, or makes an assumption."""

    source: Operator | Assumption
    cost: int
    arguments: Mapping[str, str] = field(default_factory=dict)
    """The id in each role."""
    needs: tuple[Literal, ...] = ()
    adds: tuple[Literal, ...] = ()
    deletes: tuple[Literal, ...] = ()
    free_hands: int = 0
    hands_taken: int = 0


class GroundTask:
    def __init__(self, task: Task, relevance: Relevance) -> None:
        self.task, self.world, self._relevance = task, relevance.world, relevance
        self._numbers = {fact: number for number, fact in enumerate(task.facts)}
        self._twins: dict[Variable, list[Literal]] = {}
        for fact in task.facts:
            if fact.tag not in ("", LEFT, SECOND_HAND):
                self._twins.setdefault(fact.variable, []).append(fact)
        # Kept for every thing, though the goal asks it of only some, so that one action serves them all.
        self._left = list(dict.fromkeys(fact._replace(thing="") for fact in task.facts if fact.tag == LEFT))
        needed = reduce(or_, (operator.needs for operator in task.operators))
        assumables = [a for bit, a in task.assumables.items() if bit & needed and not task.start & a.variable]
        self._assumable = dict.fromkeys(assumable(a.assumption.fact) for a in assumables)
        self._assumed_states = {(twin.state, twin.value) for twin in self._assumable}
        self.actions = [action for operator in task.operators for action in self._carry_out(operator)]
        self.actions += [self._assume(a.assumption, a.cost) for a in assumables]
        self.goal = self.facts(task.goal)
        self.free_hands = task.hands - (task.start & task.held).bit_count()

    def facts(self, mask: int) -> tuple[Literal, ...]:
        return tuple(self.task.facts[bit.bit_length() - 1] for bit in bits(mask))

    def holds_at_start(self, fact: Literal) -> bool:
        if fact.tag == ASSUMABLE:
            return fact in self._assumable
        if fact in self._numbers:
            return bool(self.task.start >> self._numbers[fact] & 1)
        return fact.tag == LEFT or (fact.state not in INTERNAL and bool(self.world.truth(fact)))

    def effects(self, effect: Literal, source: str | None = None) -> tuple[list[Literal], list[Literal]]:
        """What to add and what to delete, so that all the twins of a state agree. A move needs its source."""
        adds, deletes = [effect], []
        if effect.state == AT:
            if source != effect.other:
                adds.append(effect._replace(value=False, other=source))
                deletes += [effect._replace(other=source), effect._replace(value=False)]
        elif effect.state not in INTERNAL:
            deletes.append(effect._replace(value=not effect.value))
            deletes += [assumable(deletes[0])] if (effect.state, not effect.value) in self._assumed_states else []
        left = (fact._replace(thing=effect.thing) for fact in self._left if fact.state == effect.state)
        for twin in (*self._twins.get(effect.variable, ()), *left):
            (adds if twin.follows_from(effect) else deletes).append(twin)
        return adds, deletes

    def _assume(self, assumption: Assumption, cost: int) -> GroundAction:
        fact = assumption.fact
        arguments = {"thing": fact.thing}
        if fact.other in self.world.things and fact.state != GRANTED:
            arguments["other"] = str(fact.other)
        if fact.state == GRANTED:
            return GroundAction(assumption, cost, arguments, adds=(fact,))
        rivals = (twin for twin in self._assumable if twin.variable == fact.variable and twin.untagged != fact)
        return GroundAction(assumption, cost, arguments, (assumable(fact),), (fact,), tuple(rivals))

    def _carry_out(self, operator: Operator) -> Iterator[GroundAction]:
        way, needs = operator.way, self.facts(operator.needs)
        plain = GroundAction(operator, operator.cost, needs=needs, free_hands=operator.free_hands)
        if not way:
            yield replace(plain, adds=self.facts(operator.adds), deletes=self.facts(operator.deletes))
            return
        effects = list({effect.variable: effect for effect in way.outcomes[operator.outcome]}.values())
        moved = [effect.thing for effect in effects if effect.state == AT]
        stated = {fact.thing for fact in way.needs if fact.state == AT and fact.value}
        roles = {way.things[role].id: role for role in way.affordance.roles}
        for places in product(*(self._sources(id_, needs) for id_ in moved)):
            sources = dict(zip(moved, places, strict=True))
            arguments = {role: id_ for id_, role in roles.items()}
            arguments |= {f"{roles[id_]} place": place for id_, place in sources.items() if id_ not in stated}
            adds, deletes, taken = [], [], 0
            for effect in effects:
                added, deleted = self.effects(effect, sources.get(effect.thing))
                adds += added
                deletes += deleted
                if effect.state == AT:
                    hands = self.world.things[effect.thing].hands
                    taken += hands * ((effect.other == IN_GRIPPER) - (sources[effect.thing] == IN_GRIPPER))
            known = _tidied((*(Literal(id_, AT, True, place) for id_, place in sources.items()), *needs))
            yield replace(
                plain, arguments=arguments, needs=known, adds=tuple(adds), deletes=tuple(deletes), hands_taken=taken
            )

    def _sources(self, id_: str, needs: tuple[Literal, ...]) -> list[str]:
        about = [fact for fact in needs if fact.thing == id_ and fact.state == AT]
        places = self._relevance.places(self.world.things[id_])
        named = [str(fact.other) for fact in about if fact.value]
        return [p for p in named[:1] or places if all(fact.follows_from(Literal(id_, AT, True, p)) for fact in about)]


def _tidied(needs: tuple[Literal, ...]) -> tuple[Literal, ...]:
    """In a fixed order, and without the places that a thing is not at, where it is said where it is."""
    placed = {fact.thing: fact.other for fact in needs if fact.state == AT and fact.value}
    kept = (f for f in needs if f.value or f.state != AT or f.tag or placed.get(f.thing, f.other) == f.other)
    return tuple(dict.fromkeys(kept))
