"""Compiles the relevant actions and a ground goal into a task. Its size is linear in that of their conditions."""

from collections.abc import Hashable, Iterable
from dataclasses import replace

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.actions.formulas import AllOf, AnyOf, AtMost, Defined, Formula, any_of
from affordkit.engine.actions.simulator import assumable
from affordkit.engine.actions.violations import RULES
from affordkit.engine.goals.ground_goal import GroundGoal
from affordkit.engine.planning.relevance import Relevance
from affordkit.engine.planning.task import (
    Assumable,
    Atom,
    Derived,
    Operator,
    StageReached,
    Sum,
    Task,
    Used,
    cost_of,
    cost_of_effort,
)
from affordkit.engine.world.literals import (
    IN_GRIPPER,
    ONE_PLACE_AT_A_TIME,
    Achieved,
    Assumption,
    Claim,
    Known,
    Literal,
    Possible,
    Restored,
    Variable,
    View,
)
from affordkit.engine.world.state import World
from affordkit.schema.graph import AT


class Grounding:
    """A task, with what leads back from its bits. With `every_effect`, it also tracks what nothing here needs."""

    task: Task

    def __init__(self, goal: GroundGoal, relevance: Relevance, *, every_effect: bool = False) -> None:
        self._goal, self._relevance, self._world, self._scope = goal, relevance, goal.world, relevance.scope
        self._bits: dict[Atom, int] = {}
        self._changing: dict[tuple[str, str], list[tuple[Literal, int]]] = {}
        self._assumptions: dict[Claim, Assumption] = {}
        self._axioms: dict[int, tuple[int, ...]] = {}
        self._sums: dict[int, Sum] = {}
        self._compiled: dict[Hashable, int | None] = {}
        self._unfinished: dict[Formula, int] = {}
        self.required = {a: [self._compile(r.formula) for r in rs] for a, rs in relevance.usable.items()}
        """For each requirement of each action, its atoms. None for one that can never hold."""
        self.task = self._task(every_effect)

    def bit(self, atom: Atom) -> int:
        """0 for an atom that the task lacks."""
        return self._bits.get(atom, 0)

    def without_rules(self) -> Task:
        """The task as it would be if no prohibition rested on the state."""

        def needs(action: BoundAction) -> int:
            pairs = zip(self._relevance.usable[action], self.required[action], strict=True)
            kept = (mask for (_, why, _), mask in pairs if not (why and why.reason in RULES))
            return self._mask(action.needs) | self._assuming(action.assumptions) | _union(kept)

        operators = [replace(op, needs=needs(op.action)) if op.action else op for op in self.task.operators]
        return replace(self.task, operators=operators)

    def _task(self, every_effect: bool) -> Task:
        relevance, graph = self._relevance, self._world.graph
        needs = {action: mask for action in relevance.usable if (mask := self._needs(action)) is not None}
        arrivals = self._arrivals()
        wanted = {literal.variable for literal in self._goal.stages[-1]}
        errand = (*self._goal.along, *(thing.id for thing in self._world.links_of(self._goal.crossing_to or "")))
        tidy = {
            literal: self._mask([Restored(literal)])
            for literal in relevance.tidy
            if literal.variable not in wanted and literal.thing not in errand
        }
        safe = {id_: self._compile(any_of(options)) for id_, options in relevance.kept.items()}
        in_hand = [(t.hands, self._mask([Literal(t.id, AT, True, IN_GRIPPER)])) for t in self._scope.at(IN_GRIPPER)]
        if every_effect:
            self._mask(effect for action in needs for outcome in action.outcomes for effect in outcome)
        assumables = self._assumables()
        operators = []
        for action, mask in needs.items():
            used = sum(self.bit(Used(id_)) for id_ in action.uses) if self._goal.uses else 0
            for outcome in range(len(action.outcomes)):
                adds, deletes = self._effect(action.effects(graph, outcome))
                if action.affordance.senses:
                    adds, deletes = sum(self.bit(Known(seen)) for seen in action.outcomes[outcome]), 0
                if (adds | used) & ~mask:
                    operators.append(self._operator(action, outcome, mask, adds | used, deletes))
        task = Task(
            atoms=list(self._bits),
            start=sum(bit for atom, bit in self._bits.items() if holds_at_start(self._world, atom)),
            goal=arrivals[-1].adds,
            operators=[],
            assumables=assumables,
            axioms=self._axioms,
            sums=self._sums,
            derived=sum(self._axioms) + sum(self._sums),
            hands=relevance.binder.capabilities.robot.hands,
            held=sum(bit for _, bit in in_hand),
            two_handed=sum(bit for hands, bit in in_hand if hands > 1),
        )
        # Tidiness is given up where it cannot be restored, or only at the cost of the goal.
        restorable = harmless = 0
        for operator in task.reachable(operators)[1] if tidy else ():
            restorable |= operator.adds
            harmless |= 0 if operator.deletes & ~operator.adds & arrivals[-1].needs else operator.adds
        kept = sum(bit for literal, bit in tidy.items() if bit & (restorable if literal.state == AT else harmless))
        reached = task.reachable(operators)[0] if safe else 0
        safely = _union(mask for id_, mask in safe.items() if id_ in self._goal.along or not (mask or 0) & ~reached)
        arrivals[-1] = replace(arrivals[-1], needs=arrivals[-1].needs | kept | safely)
        return replace(task, operators=[*arrivals, *operators], tidy=kept)

    def _needs(self, action: BoundAction) -> int | None:
        mask = self._mask(action.needs) | self._assuming(action.assumptions)
        for required in self.required[action]:
            if required is None:
                return None
            mask |= required
        return mask

    def _mask(self, atoms: Iterable[Atom]) -> int:
        mask = 0
        for atom in atoms:
            if not (bit := self._bits.get(atom, 0)):
                bit = self._bits[atom] = 1 << len(self._bits)
                if isinstance(literal := atom.literal if isinstance(atom, View) else atom, Literal):
                    self._changing.setdefault(literal[:2], []).append((literal, bit))
            mask |= bit
        return mask

    def _assuming(self, assumptions: Iterable[Assumption]) -> int:
        made = {assumption.claim: assumption for assumption in assumptions}
        self._assumptions |= made
        return self._mask(made)

    def _compile(self, formula: Formula) -> int | None:
        """The atoms that must all hold. None if it never can."""
        if isinstance(formula, Literal):
            is_settled = formula.state == AT and self._scope.is_fixed(formula.thing)
            return None if is_settled and not self._world.truth(formula) else self._mask([formula])
        if isinstance(formula, View):
            return self._mask([formula])
        if isinstance(formula, Assumption):
            return self._assuming([formula])
        if isinstance(formula, AllOf):
            masks = [self._compile(part) for part in formula.parts]
            return None if None in masks else _union(masks)
        if isinstance(formula, AnyOf):
            return self._choice(tuple(mask for part in formula.parts if (mask := self._compile(part)) is not None))
        return self._sum(formula) if isinstance(formula, AtMost) else self._defined(formula)

    def _choice(self, bodies: tuple[int, ...]) -> int | None:
        if len(bodies) < 2 or 0 in bodies:
            return min(bodies, default=None)
        if bodies not in self._compiled:
            self._axioms[bit := self._new_derived()] = bodies
            self._compiled[bodies] = bit
        return self._compiled[bodies]

    def _sum(self, formula: AtMost) -> int | None:
        terms = [(amount, self._compile(unless)) for amount, unless in formula.terms]
        spare = formula.bound - sum(amount for amount, mask in terms if mask is None)
        total = Sum(spare, tuple((amount, mask) for amount, mask in terms if mask))
        if spare < 0 or sum(amount for amount, _ in total.terms) <= spare:
            return None if spare < 0 else 0
        if (Sum, total) not in self._compiled:
            self._sums[bit := self._new_derived()] = total
            self._compiled[Sum, total] = bit
        return self._compiled[Sum, total]

    def _defined(self, formula: Defined) -> int | None:
        """Where each of two things can go in the other, a definition leads back to itself."""
        if formula in self._unfinished:
            self._unfinished[formula] = self._unfinished[formula] or self._new_derived()
            return self._unfinished[formula]
        if formula not in self._compiled:
            self._unfinished[formula] = 0
            mask = self._compile(formula.definition(self._scope))
            if bit := self._unfinished.pop(formula):
                self._axioms[bit] = () if mask is None else (mask,)
            self._compiled[formula] = bit or mask
        return self._compiled[formula]

    def _new_derived(self) -> int:
        return self._mask([Derived(len(self._bits))])

    def _arrivals(self) -> list[Operator]:
        """One operator for each stage, in order."""
        goal = self._goal
        fresh = [self._mask(map(Achieved, goal.fresh(number))) for number in range(len(goal.stages))]
        arrivals, reached = [], self._assuming(goal.assumptions)
        for number, literals in enumerate(goal.stages):
            needs = self._mask([*literals, *map(Used, goal.used_by(number))]) | fresh[number] | reached
            reached = self._mask([StageReached(number)])
            arrivals.append(Operator(None, 0, 1.0, 0, needs, reached, _union(fresh[number + 1 : number + 2])))
        return arrivals

    def _assumables(self) -> dict[int, Assumable]:
        wanted = set(self._goal.literals)
        for literal in [atom for atom in self._bits if isinstance(atom, Literal) and atom not in wanted]:
            if assumption := assumable(self._world, literal):
                self._assumptions[literal] = assumption
                self._mask([literal.negated])  # So that a step which settles the matter shows.
        variables: dict[Variable, int] = {}
        for atom, bit in self._bits.items():
            if isinstance(atom, Claim):
                variables[atom.variable] = variables.get(atom.variable, 0) | bit
        return {
            self._bits[claim]: Assumable(assumption, cost_of(assumption.prior), variables[claim.variable])
            for claim, assumption in self._assumptions.items()
        }

    def _effect(self, effects: Iterable[Literal]) -> tuple[int, int]:
        adds = deletes = 0
        for effect in effects:
            for literal, bit in self._changing.get(effect[:2], ()):
                if effect.state in ONE_PLACE_AT_A_TIME or literal.other == effect.other:
                    adds, deletes = (adds | bit, deletes) if literal.follows_from(effect) else (adds, deletes | bit)
        return adds, deletes

    def _operator(self, action: BoundAction, outcome: int, needs: int, adds: int, deletes: int) -> Operator:
        affordance, probability = action.affordance, self._relevance.chance(action, outcome)
        means = affordance.way and (affordance.way, action.means and action.means.id, *action.kinds.values())
        cost = cost_of(probability, len(affordance.steps)) + cost_of_effort(action.effort)
        return Operator(action, outcome, probability, cost, needs, adds, deletes, action.free_hands, means)


def holds_at_start(world: World, atom: Atom) -> bool:
    if isinstance(atom, Literal):
        return bool(world.truth(atom))
    if isinstance(atom, Known):
        return world.knows(atom.literal)
    if isinstance(atom, Possible):
        return world.is_possible(atom.literal)
    return isinstance(atom, Restored) or (isinstance(atom, Achieved) and bool(world.truth(atom.literal)))


def _union(masks: Iterable[int | None]) -> int:
    total = 0
    for mask in masks:
        total |= mask or 0
    return total
