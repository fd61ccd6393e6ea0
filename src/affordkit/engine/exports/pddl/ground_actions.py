"""Restates a task in plain STRIPS: assumptions become actions, and each action says where its things are."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product

from affordkit.engine.exports.pddl.conjunctions import Conjunctions
from affordkit.engine.exports.pddl.names import Fluent, Unrefuted
from affordkit.engine.exports.pddl.whereabouts import Whereabouts
from affordkit.engine.planning.grounding import holds_at_start
from affordkit.engine.planning.relevance import Relevance
from affordkit.engine.planning.task import Derived, Operator, Task, Used
from affordkit.engine.world.literals import (
    IN_GRIPPER,
    ONE_PLACE_AT_A_TIME,
    Assumption,
    BelongsTo,
    Granted,
    Literal,
    Place,
    Restored,
    Variable,
    View,
)
from affordkit.schema.graph import ABOARD, AT, IN_ROOM, STANDS_AT


@dataclass(slots=True, eq=False)
class GroundAction:
    """It carries out an operator, makes an assumption, or raises a flag."""

    source: Operator | Assumption | Derived
    cost: int
    arguments: Mapping[str, Place] = field(default_factory=dict)
    """The id in each role."""
    needs: tuple[Fluent, ...] = ()
    adds: tuple[Fluent, ...] = ()
    deletes: tuple[Fluent, ...] = ()
    free_hands: int = 0
    hands_taken: int = 0


class GroundTask:
    """A task with no derived atoms but flags. Every action that is carried out lowers them all."""

    def __init__(self, task: Task, relevance: Relevance) -> None:
        self.task, self.world, self._scope = task, relevance.world, relevance.scope
        self._views: dict[tuple[str, str], list[View]] = {}
        for atom in task.atoms:
            if isinstance(atom, View) and not isinstance(atom, Restored):
                self._views.setdefault(atom.literal[:2], []).append(atom)
        # Kept for every thing, though the goal asks it of only some, so that one action serves them all.
        self._left = list(dict.fromkeys(a.literal._replace(thing="") for a in task.atoms if isinstance(a, Restored)))
        needed = 0
        for operator in task.operators:
            needed |= operator.needs
        needed = task.mentioned(needed)
        assumables = [a for bit, a in task.assumables.items() if bit & needed and not task.start & a.variable]
        self._unrefuted: dict[Variable, list[Unrefuted]] = {}
        for claim in (a.assumption.claim for a in assumables):
            self._unrefuted.setdefault(claim.variable, []).append(Unrefuted(claim))
        self._assumed_states = {a.assumption.claim[1:3] for a in assumables if isinstance(a.assumption.claim, Literal)}
        self._tracked = {atom.state for atom in task.atoms if isinstance(atom, Literal)} | {STANDS_AT, IN_ROOM}
        self._conjunctions, self._whereabouts = Conjunctions(task), Whereabouts(task, self.world)
        self._effects: dict[tuple[Literal, Place | None], tuple[list[Fluent], list[Fluent]]] = {}
        self.actions = [action for operator in task.operators for action in self._carry_out(operator)]
        self.actions += [self._assume(a.assumption, a.cost) for a in assumables]
        proofs = self._conjunctions.proofs
        self.actions += [GroundAction(f, 0, needs=(*task.atoms_in(m), *more), adds=(f,)) for f, m, more in proofs]
        self.flags = list(dict.fromkeys(flag for flag, _, _ in proofs))
        self.goal = task.atoms_in(task.goal)
        self.free_hands = task.free_hands(task.start)

    def holds_at_start(self, atom: Fluent) -> bool:
        if isinstance(atom, Unrefuted):
            return atom in self._unrefuted.get(atom.claim.variable, ())
        if isinstance(atom, Literal) and atom.state == ABOARD and self.world.has_places and not atom.value:
            return self.world.truth(atom) is not False  # The robot is in no lift unless the scene says so.
        return holds_at_start(self.world, atom)

    def drop_the_impossible(self) -> None:
        """POPF takes an action for impossible if it deletes an atom that can never hold."""
        atoms = {atom for action in self.actions for atom in (*action.needs, *action.deletes)}
        reached, waiting = set(filter(self.holds_at_start, atoms)), self.actions
        while ready := {action for action in waiting if reached.issuperset(action.needs)}:
            reached.update(atom for action in ready for atom in action.adds)
            waiting = [action for action in waiting if action not in ready]
        self.actions = [action for action in self.actions if reached.issuperset(action.needs)]
        self.flags = [flag for flag in self.flags if flag in reached]
        for action in self.actions:
            action.deletes = tuple(atom for atom in action.deletes if atom in reached)

    def effects(self, effect: Literal, source: Place | None = None) -> tuple[list[Fluent], list[Fluent]]:
        """What to add and what to delete, so that all the predicates of a state agree. A move needs its source."""
        if (effect, source) not in self._effects:
            adds, deletes = list[Fluent]([effect]), list[Fluent]()
            if effect.state not in ONE_PLACE_AT_A_TIME:
                deletes.append(effect.negated)
                deletes += [Unrefuted(effect.negated)] if effect.negated[1:3] in self._assumed_states else []
            elif source != effect.other:
                adds.append(effect._replace(value=False, other=source))
                deletes += [effect._replace(other=source), effect.negated]
            left = (Restored(each._replace(thing=effect.thing)) for each in self._left if each.state == effect.state)
            for view in (*self._views.get(effect[:2], ()), *left):
                if effect.state == AT or view.literal.other == effect.other:
                    (adds if view.literal.follows_from(effect) else deletes).append(view)
            self._effects[effect, source] = adds, deletes
        return self._effects[effect, source]

    def _assume(self, assumption: Assumption, cost: int) -> GroundAction:
        claim = assumption.claim
        other = claim.other if isinstance(claim, Literal) else claim.whole if isinstance(claim, BelongsTo) else None
        arguments = {"thing": claim.thing, **({"other": other} if other else {})}
        if isinstance(claim, Granted):
            return GroundAction(assumption, cost, arguments, adds=(claim,))
        rivals = tuple(each for each in self._unrefuted[claim.variable] if each.claim != claim)
        return GroundAction(assumption, cost, arguments, (Unrefuted(claim),), (claim,), rivals)

    def _carry_out(self, operator: Operator) -> Iterator[GroundAction]:
        action, task = operator.action, self.task
        if not action:
            marks = task.atoms_in(operator.adds), task.atoms_in(operator.deletes)
            for mask, flags in self._conjunctions.of(operator.needs, ()):
                yield GroundAction(operator, operator.cost, {}, (*task.atoms_in(mask), *flags), *marks)
            return
        effects = [e for e in action.effects(self.world.graph, operator.outcome) if e.state in self._tracked]
        effects = [] if action.affordance.senses else effects
        used = [atom for atom in task.atoms_in(operator.adds) if isinstance(atom, Used) or action.affordance.senses]
        moved = [effect.thing for effect in effects if effect.state == AT]
        stated = {need.thing: need.other for need in action.needs if need.state == AT and need.value and need.other}
        roles = {action.things[role].id: role for role in action.affordance.roles}
        plain = task.atoms_in(operator.needs & ~task.derived)
        others = (id_ for id_ in roles if id_ not in moved and id_ not in stated)
        located = [*moved, *(id_ for id_ in others if self._conjunctions.turns_on_place(operator.needs, id_))]
        moves = [(id_, self.world.things[id_].hands, to) for id_, to in dict(action.moves(operator.outcome)).items()]
        departures = self._whereabouts.departures(action, effects, plain)
        for departure, places in product(departures, product(*(self._sources(id_, plain) for id_ in located))):
            sources = dict(zip(located, places, strict=True))
            arguments: dict[str, Place] = {role: id_ for id_, role in roles.items()} | departure.arguments
            arguments |= {f"{roles[id_]} place": place for id_, place in sources.items() if id_ not in stated}
            left = {**{(id_, AT): place for id_, place in sources.items()}, **departure.sources}
            changes = [self.effects(effect, left.get(effect[:2])) for effect in departure.effects]
            adds = (*(atom for added, _ in changes for atom in added), *used)
            deletes = tuple(atom for _, deleted in changes for atom in deleted)
            taken = sum(hands * ((to is IN_GRIPPER) - (sources[id_] is IN_GRIPPER)) for id_, hands, to in moves)
            starts = [Literal(id_, AT, True, place) for id_, place in sources.items()] + departure.needs
            settled = [*(Literal(id_, AT, True, place) for id_, place in (stated | sources).items()), *departure.needs]
            cost = operator.cost + departure.cost
            for mask, flags in self._conjunctions.of(operator.needs, settled):
                needs = _tidied((*starts, *(task.atoms_in(mask) if operator.needs & task.derived else plain), *flags))
                yield GroundAction(operator, cost, arguments, needs, adds, deletes, operator.free_hands, taken)

    def _sources(self, id_: str, needs: tuple[Fluent, ...]) -> list[Place]:
        about = [atom for atom in needs if isinstance(atom, Literal) and atom.thing == id_ and atom.state == AT]
        named = [literal.other for literal in about if literal.value and literal.other]
        places = named[:1] or self._scope.places(id_)
        return [p for p in places if all(literal.follows_from(Literal(id_, AT, True, p)) for literal in about)]


def _tidied(needs: tuple[Fluent, ...]) -> tuple[Fluent, ...]:
    """Without the places that a thing is not at, where it is said where it is."""
    places = [atom for atom in needs if isinstance(atom, Literal) and atom.state == AT]
    placed = {literal.thing: literal.other for literal in places if literal.value}
    idle = [each for each in places if not each.value and placed.get(each.thing, each.other) != each.other]
    return tuple(dict.fromkeys(atom for atom in needs if atom not in idle))
