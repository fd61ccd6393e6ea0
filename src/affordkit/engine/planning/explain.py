"""Says why ways were ruled out, and what the smallest change is that would help."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.conditions import Requirement
from affordkit.engine.actions.formulas import Formula, atoms_in
from affordkit.engine.actions.restrictions import allowed_classes
from affordkit.engine.actions.simulator import Simulator
from affordkit.engine.actions.violations import RULES, Violation
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.planning.best_first import Budget, GaveUpError
from affordkit.engine.planning.grounding import Grounding
from affordkit.engine.planning.relevance import Relevance
from affordkit.engine.planning.search import solve
from affordkit.engine.planning.task import Used
from affordkit.engine.world.describe import say_literal, say_used
from affordkit.engine.world.literals import IN_GRIPPER, ROBOT_BASE, Known, Literal, Place
from affordkit.engine.world.state import World
from affordkit.schema.answer import Rejection
from affordkit.schema.graph import AT, Role
from affordkit.schema.status import Reason, Status

_STATUS = {
    Reason.FORBIDDEN: Status.FORBIDDEN,
    Reason.MISSING_OBJECT: Status.NOT_SEEN,
    Reason.UNSUITABLE: Status.AMBIGUOUS,
}
_MISSING_WEIGHT = 10
_NEARER = 0.75
"""A way that is there and needs something else is nearer than one that is not there."""
_LISTED = 6
_NO_WAY = "no pack has a way to make it so that"


@dataclass(frozen=True, slots=True)
class Obstacle:
    """The least that stands between the scene and a fact."""

    weight: float
    reason: Reason
    remedy: str


@dataclass(frozen=True, slots=True)
class Failure:
    """Why a goal has no plan."""

    status: Status
    hints: tuple[str, ...]


class Explainer:
    """Reads reasons off what is out of reach even if nothing were ever undone."""

    def __init__(self, goal: GroundGoal, relevance: Relevance, grounding: Grounding) -> None:
        self._goal, self._relevance, self._grounding, self._world = goal, relevance, grounding, goal.world
        self._reached, usable = grounding.task.reachable(grounding.task.operators)
        self._open = {operator.action for operator in usable}
        self._open_keys = {action.key for action in self._open if action}
        self._obstacles: dict[Literal, Obstacle] = {}

    def direct_actions(self) -> Iterator[BoundAction]:
        return (
            action
            for literal in self._goal.literals
            for action in self._relevance.achieving[literal]
            if not action.violations
        )

    def open_actions(self) -> Iterator[BoundAction]:
        """The ways to the goal's own facts that nothing is known to stop."""
        return (action for action in self.direct_actions() if action in self._open)

    def rejections(self) -> Iterator[Rejection]:
        """For the ways to the goal, and to each condition that is out of reach, whose objects are all there."""
        literals = [literal for literal in self._goal.literals if not self._world.truth(literal)]
        for literal in literals:
            for action in self._relevance.achieving.get(literal, ()):
                if action.missing or action.key in self._open_keys:
                    continue
                subject = action.means.id if action.means and action.affordance.way else literal.thing
                for violation in self._violations(action):
                    culprit = violation.thing if violation.reason in (Reason.EXCLUDED, Reason.OVER_LIMIT) else None
                    name = self._world.name(culprit or subject)
                    yield Rejection(
                        object=name, reason=violation.reason, detail=violation.detail, remedy=violation.remedy
                    )
                literals += [need for need in self._unmet(action) if need not in literals]

    def failure(self) -> Failure:
        unmet = [literal for literal in self._goal.literals if not self._in_reach(literal)]
        obstacles = [self._banned_anyway(literal) or self._obstacle(literal, ()) for literal in unmet]
        unused = (id_ for id_ in self._goal.uses if not self._reached & self._grounding.bit(Used(id_)))
        obstacles += (
            Obstacle(1, Reason.NO_KNOWN_WAY, self._stranger(id_) or f"{_NO_WAY} {say_used(id_)}") for id_ in unused
        )
        if not obstacles:
            if rule := self._broken_rule() or self._unsuitable():
                return Failure(_STATUS[rule.reason], (rule.detail, rule.remedy))
            return Failure(Status.INFEASIBLE, (self._deadlock(),))
        statuses = {_STATUS.get(obstacle.reason, Status.INFEASIBLE) for obstacle in obstacles}
        status = next(
            s for s in (Status.FORBIDDEN, Status.INFEASIBLE, Status.NOT_SEEN, Status.AMBIGUOUS) if s in statuses
        )
        return Failure(status, tuple(dict.fromkeys(obstacle.remedy for obstacle in obstacles)))

    def lacking(self) -> Iterator[BoundAction]:
        """The actions that only want for objects, along the nearest way to each fact that is out of reach."""
        literals = [literal for literal in self._goal.literals if not self._in_reach(literal)]
        for literal in literals:
            actions = self._relevance.achieving.get(literal, ())
            for action in sorted(actions, key=lambda action: self._action_obstacle(action, (literal,)).weight):
                if action.violations and all(each.reason is Reason.MISSING_OBJECT for each in action.violations):
                    yield action
                literals += [need for need in self._unmet(action) if need not in literals]

    def _banned_anyway(self, literal: Literal) -> Obstacle | None:
        """A harmful goal is refused as such, and not because the robot happens to lack a way or a tool."""
        if self._obstacle(literal, ()).reason is Reason.FORBIDDEN:
            return None
        binder = self._relevance.binder
        action = binder.by_any_means(literal)
        unmet = Simulator(self._world, binder.capabilities).unmet(action) if action else ()
        # That a state is merely not known is no verdict on the goal.
        known = (why for why, claim in unmet if not isinstance(claim, Literal) or self._world.knows(claim.negated))
        return next((Obstacle(1, why.reason, why.detail) for why in known if why.reason is Reason.FORBIDDEN), None)

    def _in_reach(self, literal: Literal) -> bool:
        return bool(self._reached & self._grounding.bit(literal))

    def _failing(self, action: BoundAction) -> list[Requirement]:
        required = zip(self._relevance.usable.get(action, ()), self._grounding.required.get(action, ()), strict=True)
        return [requirement for requirement, mask in required if mask is None or mask & ~self._reached]

    def _unmet(self, action: BoundAction) -> list[Literal]:
        if action.violations:
            return []
        formulas = (requirement.formula for requirement in self._failing(action) if not requirement.violation)
        atoms = (atom for formula in formulas for atom in atoms_in(self._relevance.scope, formula, set()))
        states = (atom for atom in atoms if isinstance(atom, Literal) and atom.state != AT)
        return list(dict.fromkeys(need for need in (*action.needs, *states) if not self._in_reach(need)))

    def _standing(self, action: BoundAction) -> list[Violation]:
        return action.violations + [r.violation for r in self._failing(action) if r.violation and r.pursued]

    def _violations(self, action: BoundAction) -> list[Violation]:
        world = self._world
        violations = self._standing(action) + [
            Violation(Reason.UNMET_CONDITION, f"needs that {say_literal(world, need)}", self._obstacle(need, ()).remedy)
            for need in self._unmet(action)
        ]
        return (
            violations or [requirement.violation for requirement in self._failing(action) if requirement.violation][:1]
        )

    def _obstacle(self, literal: Literal, above: tuple[Literal, ...]) -> Obstacle:
        if literal not in self._obstacles:
            actions = [action for action in self._relevance.achieving.get(literal, ()) if action not in self._open]
            options = [self._action_obstacle(action, (*above, literal)) for action in actions]
            unknown = Obstacle(_MISSING_WEIGHT / 2, Reason.NO_KNOWN_WAY, self._no_way(literal))
            best = min(options, key=lambda obstacle: obstacle.weight, default=unknown)
            lacking = [
                action
                for action, each in zip(actions, options, strict=True)
                if action.missing and each.weight == best.weight
            ]
            if lacking and len(lacking[0].things) == 1:
                lacking = [
                    action for action in actions if action.missing and len(action.violations) == len(action.missing)
                ] or lacking
            if best.reason is Reason.MISSING_OBJECT and lacking:
                best = replace(best, remedy=_find(self._world, lacking))
            self._obstacles[literal] = best
        return self._obstacles[literal]

    def _stranger(self, *ids: Place | None) -> str | None:
        things = (self._world.things[id_] for id_ in ids if isinstance(id_, str))
        unknown = next((thing.label for thing in things if not thing.kind and not thing.part_name), None)
        return unknown and f"no pack knows '{unknown}': add it to one, with the class that it is a kind of"

    def _no_way(self, literal: Literal) -> str:
        if literal.thing == ROBOT_BASE:
            return f"no route makes it so that {say_literal(self._world, literal)}"
        if stranger := self._stranger(literal.thing, literal.other):
            return stranger
        if literal.state != AT and self._world.truth(literal) is None and literal not in self._goal.literals:
            return f"confirm that {say_literal(self._world, literal)}"
        return f"{_NO_WAY} {say_literal(self._world, literal)}"

    def _action_obstacle(self, action: BoundAction, above: tuple[Literal, ...]) -> Obstacle:
        # Of ways that lack an object, the nearer is the one that has more of its others.
        missing = _MISSING_WEIGHT * (1 + 1 / len(action.things))
        parts = [
            Obstacle(missing if b.reason is Reason.MISSING_OBJECT else b.weight, b.reason, b.remedy)
            for b in self._standing(action)
        ]
        for need in self._unmet(action):
            circular = Obstacle(
                100 * _MISSING_WEIGHT, Reason.UNMET_CONDITION, f"see to it that {say_literal(self._world, need)}"
            )
            below = circular if need in above else self._obstacle(need, above)
            parts.append(replace(below, weight=below.weight * _NEARER))
        parts = parts or [Obstacle(1, violation.reason, violation.remedy) for violation in self._violations(action)]
        if not parts:
            return Obstacle(
                _MISSING_WEIGHT / 2, Reason.UNMET_CONDITION, f"'{action.affordance.name}' cannot reach its objects"
            )
        worst = max(parts, key=lambda part: (part.reason is Reason.FORBIDDEN and not action.missing, part.weight))
        remedy = ", and ".join(dict.fromkeys(each for part in parts for each in part.remedy.split(", and ") if each))
        return Obstacle(sum(part.weight for part in parts), worst.reason, remedy)

    def _broken_rule(self) -> Violation | None:
        """Where each part of the goal is allowed but not all together: the first rule that a plan would break."""
        task, unruled = self._grounding.task, self._grounding.without_rules()
        try:
            solution = solve(unruled, unruled.operators, Budget())
        except GaveUpError:
            return None
        state, broken = task.start, []
        for operator in solution.operators if solution else ():
            if action := operator.action:
                pairs = zip(self._relevance.usable[action], self._grounding.required[action], strict=True)
                for (formula, violation, _), mask in pairs:
                    if violation and violation.reason in RULES and task.support(state, mask or 0) is None:
                        broken.append((formula, violation))
            state = (unruled.apply(state, operator) or (state, 0))[0]
        return min(broken, key=lambda each: self._wants_only_a_look(each[0]))[1] if broken else None

    def _wants_only_a_look(self, formula: Formula) -> bool:
        """A plan without rules takes no looks, so such a rule is not what stands in the way."""
        atoms = atoms_in(self._relevance.scope, formula, set())
        return any(isinstance(atom, Known) and self._world.presumes(atom.literal) for atom in atoms)

    def _unsuitable(self) -> Violation | None:
        """The goal's own ways that are closed only because it leaves the choice open."""
        actions = (action for literal in self._goal.literals for action in self._relevance.achieving.get(literal, ()))
        closed = (a.violations for a in actions if {each.reason for each in a.violations} == {Reason.UNSUITABLE})
        return next((violations[0] for violations in closed), None)

    def _deadlock(self) -> str:
        task = self._grounding.task
        try:
            if solve(replace(task, hands=task.hands + 2 * task.held.bit_count()), task.operators, Budget()):
                carried = " or ".join(thing.id for thing in self._world.contents(IN_GRIPPER))
                return (
                    f"no hand comes free: find a place to put {carried} down"
                    if carried
                    else "the robot has too few hands"
                )
        except GaveUpError:
            pass
        return "these conditions cannot hold together: " + ", ".join(
            say_literal(self._world, f) for f in self._goal.stages[-1]
        )


def _find(world: World, lacking: list[BoundAction]) -> str:
    def examples(action: BoundAction, role: Role) -> list[str]:
        kinds = allowed_classes(world.graph, action, role)
        return [kind.name for kind in islice(kinds, 3)] or [str(role.type)]

    options = [name for action in lacking if len(action.missing) == 1 for name in examples(action, action.missing[0])]
    pairs = [
        " and ".join(examples(action, role)[0] for role in action.missing)
        for action in lacking
        if len(action.missing) > 1
    ]
    options = list(dict.fromkeys(options[: _LISTED - len(pairs[:2])] + pairs))[:_LISTED]
    return f"find one of: {', '.join(options)}" if len(options) > 1 else f"find: {options[0]}"
