"""Works back from a goal to the actions that can matter for it. Leaving the others out never loses a best plan."""

import math
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from affordkit.engine.actions.binding import Binder
from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.carrying import NothingForbiddenPassedOn
from affordkit.engine.actions.conditions import (
    Condition,
    InReach,
    NotDisabled,
    NotIntoItself,
    Requirement,
    RestsOn,
    WithinCapacity,
)
from affordkit.engine.actions.formulas import Formula, atoms_in
from affordkit.engine.actions.hazards import KeepsInvariants, NothingForbiddenAround, NothingForbiddenIn
from affordkit.engine.actions.movement import AtHand
from affordkit.engine.actions.scope import Scope
from affordkit.engine.actions.simulator import Chance, prior_chance
from affordkit.engine.routes.travel import Trips
from affordkit.engine.world.literals import (
    IN_GRIPPER,
    ON_ROBOT,
    ROBOT_BASE,
    UNKNOWN_PLACE,
    Known,
    Literal,
    Place,
    Spot,
    View,
)
from affordkit.engine.world.places import carrying_places, is_carried, mislaid
from affordkit.engine.world.things import Thing
from affordkit.knowledge.graph import Achiever
from affordkit.knowledge.unwritten import TRAVEL
from affordkit.schema.graph import AT, ENTRUSTED, ORIGIN, ROBOT, ROOM, Relation

MAX_PLACES = 6
"""How many places are tried for putting a thing down, where each has strings attached."""
MAX_BINDINGS = 36
"""For one affordance and one literal, where the number of actions is limited."""
CROWDED = 60
"""With more actions than this, no place is cleared just to put a thing down there."""


class Relevance:
    """The actions that lead to a goal's literals, to what those need, and so on."""

    def __init__(
        self,
        binder: Binder,
        goal: Iterable[Literal],
        *,
        chance: Chance,
        alternatives: int = 1,
        limit: float = math.inf,
        stacks: bool = True,
        trips: Trips | None = None,
        along: Iterable[str] = (),
        is_errand: bool = False,
    ) -> None:
        """Without `stacks`, nothing is put on a portable thing just to be rid of it. `along` stays with the robot."""
        self._stacks, self._trips, self._is_errand = stacks, trips, is_errand
        self.binder, self.world, self.chance = binder, binder.world, chance
        self.scope = Scope(self.world)
        self.achieving: dict[Literal, list[BoundAction]] = {}
        """For each wanted literal, the actions that bring it about, ruled out or not."""
        self.usable: dict[BoundAction, list[Requirement]] = {}
        """With what each requires, over all that the usable ones can do."""
        self.tidy: dict[Literal, None] = {}
        """How things must be left, for the states that a usable action disturbs."""
        self._goal, self._alternatives = frozenset(goal := list(goal)), alternatives
        self._waiting, self._limit = deque[Literal | View](goal), limit
        self._most = sys.maxsize - 1 if limit == math.inf else MAX_BINDINGS
        self.is_full = False
        """Whether the limit has kept actions out."""
        self._resting: set[tuple[str, str]] = set()
        self._dormant: dict[tuple[str, str], dict[Literal | View, None]] = {}
        """Wanted literals that hold already. The ways to them matter only once something can undo them."""
        self._mere_riddance: set[BoundAction] = set()
        self._returns: set[Literal] = set()
        self._viewed: set[View] = set()
        self._must_know: set[Literal] = set()
        self._spelled_out: dict[BoundAction, int] = {}
        self.kept: dict[str, list[Literal]] = {}
        """The things that may not be left behind, each with the places where it may end."""
        for id_ in along:
            self._keep(id_, ())
        for thing in () if is_errand else mislaid(self.world):
            self._keep_safe(thing)
        self.settle()

    def _keep(self, id_: str, places: Iterable[Place | None]) -> None:
        allowed = dict.fromkeys(place for place in (*carrying_places(self.world), *places) if place)
        self.kept[id_] = [Literal(id_, AT, True, place) for place in allowed]
        self._waiting += self.kept[id_]

    def _keep_safe(self, key: Thing) -> None:
        is_placed_by_goal = any(literal[:2] == (key.id, AT) for literal in self._goal)
        may_be_left = self._is_errand and is_carried(self.world, key)
        if not (key.id in self.kept or is_placed_by_goal or may_be_left):
            places = (key.found_at, key.place if self._is_errand or not key.found_at else None)
            self._keep(key.id, (p for p in places if not isinstance(p, str) or p in self.world.things))

    def admit(self, action: BoundAction) -> None:
        """Take an action in, and want what it needs. Call `settle` afterwards."""
        if action.violations or action in self.usable:
            return
        if len(self.usable) >= self._limit and action.affordance is not TRAVEL:
            self.binder.has_cut = self.is_full = True
            return
        self.usable[action] = []
        self._waiting += action.needs
        for key in (t for t in action.moved if ENTRUSTED in t.grades) if self.world.has_places else ():
            self._keep_safe(key)
        for outcome in range(0 if action.affordance.senses else len(action.outcomes)):
            for effect in action.effects(self.world.graph, outcome):
                self.scope.admit(effect)
                self._waiting += self._dormant.pop(effect[:2], ())
            for literal in action.disturbs(self.world, outcome):
                self.tidy[literal] = None
                self._waiting.append(literal)
        for condition in action.conditions:
            if isinstance(condition, RestsOn) and (condition.thing, condition.trait) not in self._resting:
                self._resting.add((condition.thing, condition.trait))
                self._moves_elsewhere(self.world.things[condition.thing], trait=condition.trait)

    def settle(self) -> None:
        while True:
            while self._waiting:
                if self._is_new(atom := self._waiting.popleft()):
                    self._want(atom)
            self._waiting += filter(self._is_new, self._required())
            if not self._waiting:
                return

    def _want(self, atom: Literal | View) -> None:
        if isinstance(atom, Literal):
            self.achieving[atom] = []
            self.achieving[atom] = self._actions(atom)
            return
        self._viewed.add(atom)
        self._waiting.append(atom.literal)
        if isinstance(atom, Known) and not self.world.knows(literal := atom.literal):
            # What is only expected to hold can be looked at, or else brought about.
            self._must_know.add(literal)
            for look in self.binder.looks(literal) if literal not in self._goal else ():
                self.admit(look)

    def _is_new(self, atom: Literal | View) -> bool:
        if isinstance(atom, View):
            if atom in self._viewed:
                return False
            is_met = self.world.knows(atom.literal) if isinstance(atom, Known) else self.world.is_possible(atom.literal)
            literal = atom.literal
        elif (literal := atom) in self.achieving:
            return False
        else:
            is_met = bool(self.world.truth(atom)) and atom not in self._goal and atom not in self._must_know
        if not is_met:
            return True
        if self.scope.may_undo(literal):
            if not (isinstance(atom, View) and self.binder.has_cut):
                return True
            # In a crowded scene, what a rule asks for is kept as it is, rather than undone and mended.
            self._viewed.add(atom)
            return False
        self._dormant.setdefault(literal[:2], {})[atom] = None
        return False

    def _required(self) -> Iterator[Literal | View]:
        """What no affordance states: hands must be freed, things reached, and forbidden contents taken out."""
        scope, seen = self.scope, set[Formula]()
        if any(action.free_hands for action in self.usable):
            yield from (Literal(thing.id, AT, False, IN_GRIPPER) for thing in scope.at(IN_GRIPPER))
        for action in self.usable:
            if self._spelled_out.get(action) != scope.version:
                self._spelled_out[action] = scope.version
                self.usable[action] = list(action.requirements(scope))
                yield from (a for a in self._pursued(action, seen) if not _is_a_place(a))

    def _pursued(self, action: BoundAction, seen: set[Formula]) -> Iterator[Literal | View]:
        required = [each for each in self.usable[action] if each.pursued]
        if action in self._mere_riddance:
            # A pile is not taken apart just to have somewhere to put a thing down.
            own = set[Formula]()
            atoms = {a for each in required if each.violation for a in atoms_in(self.scope, each.formula, own)}
            if len({a.thing for a in atoms}) > MAX_PLACES or (atoms and len(self.usable) > CROWDED):
                self.binder.has_cut, required = True, [each for each in required if not each.violation]
        return (atom for each in required for atom in atoms_in(self.scope, each.formula, seen))

    def _actions(self, literal: Literal) -> list[BoundAction]:
        thing, other = self.world.things[literal.thing], literal.other
        if literal.thing == ROBOT_BASE:
            trips = self._trips.achieving(literal) if self._trips else []
            for trip in (*trips, *(self._trips.onward(str(other)) if self._trips else ())):
                self.admit(trip)
            return trips
        if literal.state == AT and not literal.value:
            return self._moves_elsewhere(thing, leaving=other)
        if other is UNKNOWN_PLACE and not thing.has_origin:
            return []
        actions: list[BoundAction] = []
        value = other.value if isinstance(other, Spot) else literal.value
        for achiever in self.binder.achievers(thing, literal.state, value) if other != thing.id else ():
            given = {achiever.effect.role: thing}
            if isinstance(other, str):
                given[str(achiever.effect.other)] = self.world.things[other]
            imagined = self._alternatives if literal in self._goal else 1
            found = list(islice(self.binder.actions(achiever.affordance, given, imagined=imagined), self._most + 1))
            self.binder.has_cut |= len(found) > self._most
            actions += found
        if self.binder.has_cut and self._limit < math.inf:
            actions = [action for action in actions if not self._is_relay(action)] or actions
        for action in actions:
            self.admit(action)
            if literal in self._returns:
                self._mere_riddance.add(action)
            elif action in self._mere_riddance and literal in self._goal:
                self._mere_riddance.remove(action)
                self._spelled_out.pop(action, None)
        return actions

    def _is_relay(self, action: BoundAction) -> bool:
        """Whether it passes on what something else would first have to be given, as in pouring from an empty jug."""
        gives = {(e.state, e.thing if e.state == AT else None): e for e in action.outcomes[0] if e.value}
        for need in (need for need in action.needs if need.value and not isinstance(need.other, Spot)):
            effect = gives.get((need.state, need.thing if need.state == AT else None))
            if effect and effect != need and not self.world.truth(need):
                return True
        return False

    def _moves_elsewhere(
        self, thing: Thing, *, leaving: Place | None = None, trait: str | None = None
    ) -> list[BoundAction]:
        """The moves to somewhere else, from the likeliest down to the first that has no strings attached.

        That one beats all the rest, since a place that matters for its own sake is wanted by name.
        """
        actions, tried = [], 0
        if leaving not in (IN_GRIPPER, None):
            self._waiting.append(Literal(thing.id, AT, True, IN_GRIPPER))
            actions += [move for a in self.binder.achievers(thing, AT, ROBOT) for move in self._moves(a, thing)]
        if leaving is IN_GRIPPER and not isinstance(thing.place, Spot):
            if (back := Literal(thing.id, AT, True, thing.place)) not in self._goal:
                self._returns.add(back)
            self._waiting.append(back)
        moves = self._likeliest_moves(thing, trait)
        fixed = [move for move in moves if not self._is_portable(move, thing)]
        is_crowded = self.binder.has_cut or len(moves) - len(fixed) > MAX_PLACES
        is_crowded = is_crowded and not all(move.violations for move in fixed)
        for action in moves:
            if (is_crowded or not self._stacks) and action not in fixed:
                self.binder.has_cut = True
                continue
            if not action.violations and (tried := tried + 1) > MAX_PLACES:
                self.binder.has_cut = True
                break
            actions.append(action)
            if action not in self.usable:
                self._mere_riddance.add(action)
            if self._is_plain(action, thing) and action.outcomes[0][0].other != leaving:
                break
        for action in actions:
            self.admit(action)
        return actions

    def _likeliest_moves(self, thing: Thing, trait: str | None) -> list[BoundAction]:
        achievers = self.binder.achievers(thing, AT, True)
        if thing.has_origin and not trait:
            achievers = self.binder.achievers(thing, AT, ORIGIN) + achievers
        achievers = [achiever for achiever in achievers if not achiever.affordance.only_if_asked]
        moves: list[BoundAction] = []
        for achiever in sorted(achievers, key=lambda achiever: -_ceiling(achiever)):
            ceiling = _ceiling(achiever) if self.chance is prior_chance else 1.0
            if not any(self._best(move) > ceiling and self._is_plain(move, thing) for move in moves):
                moves += self._moves(achiever, thing, trait)
        return sorted(
            moves,
            key=lambda move: (
                -self._best(move),
                len(move.affordance.steps),
                not self._is_plain(move, thing),
                self._is_portable(move, thing),
            ),
        )

    def _moves(self, achiever: Achiever, thing: Thing, trait: str | None = None) -> Iterator[BoundAction]:
        if trait and self.world.imagined:
            return
        role = str(achiever.effect.other)
        if not trait and self.world.has_places and role in achiever.affordance.roles:
            places = self.binder.places_to_put(achiever.affordance.roles[role].type)
            must_leave_it = Literal(thing.id, AT, False, IN_GRIPPER) in self._goal
            for place in (place for place in places if not (must_leave_it and place.place is ON_ROBOT)):
                yield from self.binder.actions(achiever.affordance, {achiever.effect.role: thing, role: place})
        elif not trait:
            yield from self.binder.actions(achiever.affordance, {achiever.effect.role: thing})
        elif role in achiever.affordance.roles:
            for place in self.binder.fillers(achiever.affordance.roles[role].type.having(trait)):
                if place.id != thing.id:
                    yield from self.binder.actions(achiever.affordance, {achiever.effect.role: thing, role: place})

    def _best(self, action: BoundAction) -> float:
        return max(self.chance(action, outcome) for outcome in range(len(action.outcomes)))

    def _is_plain(self, move: BoundAction, thing: Thing) -> bool:
        """Whether it can be made at any time when the thing is held, and changes nothing else."""
        if (
            move.violations
            or move.side_effects
            or move.free_hands
            or len(move.outcomes) > 1
            or len(move.outcomes[0]) > 1
        ):
            return False
        if move.needs != [Literal(thing.id, AT, True, IN_GRIPPER)] or not set(move.assumptions) <= set(thing.doubts):
            return False
        others = [each for t in move.things.values() if t.id != thing.id for each in (t, self.world.root(t))]
        if any(self._is_tucked_away(o) or o.access or self.binder.achievers(o, AT, ROBOT) for o in others):
            return False
        return all(self._is_idle(condition, others) for condition in move.conditions)

    def _is_tucked_away(self, place: Thing) -> bool:
        holder = self.world.holder(place)
        return place.place is not UNKNOWN_PLACE and not (holder and ROOM in holder.grades and not holder.access)

    def _is_portable(self, move: BoundAction, thing: Thing) -> bool:
        places = (self.world.root(other) for other in move.things.values() if other.id != thing.id)
        return any(place.place is not ON_ROBOT and self.binder.achievers(place, AT, ROBOT) for place in places)

    def _is_idle(self, condition: Condition, places: list[Thing]) -> bool:
        """Whether a condition on a move to these fixed places is no stricter than on any other move."""
        if isinstance(condition, WithinCapacity):
            return not any(condition.limit.bound in place.measures for place in places)
        if isinstance(condition, NothingForbiddenIn):
            return not any(rule.verbs or rule.involving for rules in condition.rules.values() for rule in rules)
        if isinstance(condition, NotDisabled | NothingForbiddenAround | NothingForbiddenPassedOn):
            return not any(condition.requirements(self.scope))
        if isinstance(condition, KeepsInvariants):
            graph = self.world.graph
            contexts = (rule.context for place in places for rule in graph.rules_about(place).as_context)
            is_harmless = not any(c and c.relation is Relation.WITHIN for c in contexts)
            return is_harmless and not any(condition.requirements(self.scope))
        if isinstance(condition, AtHand):
            return all(place.place is UNKNOWN_PLACE for place in places)
        return isinstance(condition, InReach | NotIntoItself)


def _ceiling(achiever: Achiever) -> float:
    return max(outcome.probability for outcome in achiever.affordance.outcomes)


def _is_a_place(atom: Literal | View) -> bool:
    return isinstance(atom, Literal) and atom.state == AT and atom.value
