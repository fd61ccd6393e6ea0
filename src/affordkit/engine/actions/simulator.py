"""The one simulator: whether an action applies in a world, and the world after it."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.capabilities import Capabilities
from affordkit.engine.actions.conditions import Requirement
from affordkit.engine.actions.formulas import ROUNDING, AllOf, AnyOf, AtMost, Defined, Formula
from affordkit.engine.actions.scope import Scope
from affordkit.engine.actions.violations import Violation
from affordkit.engine.world.describe import say_literal
from affordkit.engine.world.literals import (
    IN_GRIPPER,
    ROBOT_BASE,
    UNKNOWN_PLACE,
    Assumption,
    Claim,
    Known,
    Literal,
    Variable,
    View,
)
from affordkit.engine.world.places import rooms_of, stand_of
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Source
from affordkit.schema.status import Reason

Chance = Callable[[BoundAction, int], float]
"""The probability of an action's outcome, by its number."""


def prior_chance(action: BoundAction, outcome: int) -> float:
    return action.affordance.outcomes[outcome].probability * action.fit


class Unmet(NamedTuple):
    """One thing that stops an action."""

    violation: Violation
    claim: Claim | None = None
    """What does not hold, where it is one atom."""


@dataclass(slots=True)
class Assessment:
    """What stops an action, and what it would be the first to assume."""

    unmet: list[Unmet] = field(default_factory=list)
    assumptions: dict[Variable, Assumption] = field(default_factory=dict)


class Simulator:
    """Judges actions in one world.

    `assumed` is what earlier actions have taken for granted. `wanted` is what the goal asks, which is never assumed.
    """

    def __init__(
        self,
        world: World,
        capabilities: Capabilities,
        *,
        assumed: Mapping[Variable, Assumption] | None = None,
        wanted: Collection[Literal] = (),
    ) -> None:
        self._world, self._capabilities, self._scope = world, capabilities, Scope(world)
        self._assumed, self._wanted = assumed or {}, wanted

    def unmet(self, action: BoundAction) -> list[Unmet]:
        return self.assess(action).unmet

    def assess(self, action: BoundAction, *, under_way: Collection[Literal] | None = None) -> Assessment:
        """`under_way` is given for a chain that has begun: its effects, which may already show."""
        world = self._world
        showing = {effect.variable for effect in under_way or () if world.truth(effect)}
        found = Assessment([Unmet(violation) for violation in action.violations])
        plain = [*map(Requirement, action.assumptions), *map(Requirement, action.needs)]
        for formula, violation, _ in (*plain, *action.requirements(self._scope)):
            if (failing := self._failing(formula, found.assumptions, showing)) is not None:
                unmet = [Unmet(violation, next(iter(failing), None))] if violation else map(self._explained, failing)
                found.unmet += (each for each in unmet if each not in found.unmet)
        spare = max(0, world.free_hands(self._capabilities.robot.hands))
        if under_way is None and action.free_hands > spare and not action.violations:
            carried = " or ".join(world.spoken(thing.id) for thing in world.contents(IN_GRIPPER))
            found.unmet.append(Unmet(Violation(Reason.NO_FREE_HAND, "needs a free hand", f"put {carried} down first")))
        return found

    def overloads(self) -> Iterator[Violation]:
        """For each limit that the robot's present load is over."""
        for limit, bound in self._capabilities.loads:
            borne = [thing for thing in self._scope.inside(IN_GRIPPER, borne=True) if thing.place is not UNKNOWN_PLACE]
            if (load := sum(thing.measures.get(limit.measure, 0) for thing in borne)) > bound + ROUNDING:
                held = " and ".join(thing.id for thing in self._world.contents(IN_GRIPPER))
                amount = f"{load:g} {self._world.graph.measures[limit.measure].unit}"
                detail = f"the load of {held} is {amount}, over the robot's {limit.bound} of {bound:g}"
                yield Violation(Reason.OVER_LIMIT, detail, f"have {held} taken from the robot")

    def _failing(
        self, formula: Formula, assumptions: dict[Variable, Assumption], excused: Collection[Variable]
    ) -> list[Claim] | None:
        """None if it holds, else the atoms to blame. What it takes to hold is added to the assumptions."""
        if isinstance(formula, Literal):
            if formula.variable in excused:
                return None
            if self._world.truth(formula):
                if default := presumption(self._world, formula):
                    assumptions.setdefault(formula.variable, default)
                return None
            assumption = None if formula in self._wanted else assumable(self._world, formula)
            return self._failing(assumption, assumptions, excused) if assumption else [formula]
        if isinstance(formula, Assumption):
            variable = formula.claim.variable
            earlier = self._assumed.get(variable) or assumptions.setdefault(variable, formula)
            return None if earlier.claim == formula.claim else [formula.claim]
        if isinstance(formula, View):
            literal = formula.literal
            holds = self._world.knows(literal) if isinstance(formula, Known) else self._world.is_possible(literal)
            return None if holds else [literal]
        if isinstance(formula, Defined):
            return self._failing(formula.definition(self._scope), assumptions, excused)
        if isinstance(formula, AtMost):
            counted = (amount for amount, unless in formula.terms if self._failing(unless, {}, excused) is not None)
            return None if sum(counted) <= formula.bound else []
        if isinstance(formula, AllOf):
            failures = [f for part in formula.parts if (f := self._failing(part, assumptions, excused)) is not None]
            return [claim for failure in failures for claim in failure] if failures else None
        return self._none_holds(formula, assumptions, excused)

    def _none_holds(
        self, formula: AnyOf, assumptions: dict[Variable, Assumption], excused: Collection[Variable]
    ) -> list[Claim] | None:
        blamed: list[Claim] = []
        for part in formula.parts:
            tentative = dict(assumptions)
            if (failing := self._failing(part, tentative, excused)) is None:
                assumptions.update(tentative)
                return None
            blamed = failing
        return blamed

    def _explained(self, claim: Claim) -> Unmet:
        world, earlier = self._world, self._assumed.get(claim.variable)
        if isinstance(claim, Literal) and not (earlier and world.truth(claim) is None):
            said = say_literal(world, claim)
            remedy = f"first see to it{' or confirm' * (world.truth(claim) is None)} that {said}"
            return Unmet(Violation(Reason.UNMET_CONDITION, f"needs that {said}", remedy), claim)
        detail = f"it cannot be, since an earlier step needs that {earlier.text if earlier else 'it is otherwise'}"
        if isinstance(claim, Literal) and earlier:
            detail = f"needs that {say_literal(world, claim)}, but an earlier step needs that {earlier.text}"
        return Unmet(Violation(Reason.UNMET_CONDITION, detail, "find out which is so"), claim)


def apply(world: World, action: BoundAction, outcome: int) -> World:
    """The world after one of an action's outcomes. The given one stays as it is."""
    carry_out(after := world.copy(), action, outcome)
    return after


def carry_out(world: World, action: BoundAction, outcome: int) -> None:
    """Change a world in place. A robot that no scene has placed starts at the first thing that it handles."""
    if world.has_places and not world.stand:
        stands = (stand_of(world, world.things[t.id]) for t in action.touched if t.id in world.things)
        if stand := next(filter(None, stands), None):
            world.move_robot(stand.id, rooms_of(stand)[0])
    source = Source.OBSERVED if action.affordance.senses else Source.SET
    world.learn(filter(world.has, action.effects(world.graph, outcome)), source)


def assumable(world: World, literal: Literal) -> Assumption | None:
    """A state may be assumed while it is unknown, if the packs give it a prior."""
    if world.truth(literal) is not None or not world.has(literal):
        return None
    if literal.thing == ROBOT_BASE:
        return Assumption(literal, 1.0, f"{say_literal(world, literal)} at the start")
    prior = world.graph.prior(world.things[literal.thing].kind, literal.state, literal.value)
    return Assumption(literal, prior, say_literal(world, literal)) if prior else None


def presumption(world: World, literal: Literal) -> Assumption | None:
    """A class's default costs a plan nothing, but is listed among what it assumes."""
    return Assumption(literal, 1.0, say_literal(world, literal)) if world.presumes(literal) else None
