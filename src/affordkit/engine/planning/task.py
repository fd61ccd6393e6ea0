"""A planning task over bit sets. The search and the PDDL export share it, and so share their costs."""

import math
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.world.literals import Assumption, Claim, View

COST_SCALE = 10_000
LENGTH_SCALE = 100


def cost_of(probability: float, steps: int = 0) -> int:
    """Scaled -log p, with the number of steps in the last two digits to break ties."""
    return round(-math.log(probability) * COST_SCALE) * LENGTH_SCALE + steps


def cost_of_effort(nats: float) -> int:
    return round(nats * COST_SCALE) * LENGTH_SCALE


def bits(mask: int) -> Iterator[int]:
    """Each set bit, as a mask of its own."""
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


@dataclass(frozen=True, slots=True)
class Used:
    """That a thing which the goal asks to be used has been."""

    thing: str


@dataclass(frozen=True, slots=True)
class StageReached:
    """That a stage of the goal has been passed."""

    number: int


@dataclass(frozen=True, slots=True)
class Derived:
    """An atom that no state holds. It is worked out from others, so that choices are not multiplied out."""

    number: int


Atom = Claim | View | Used | StageReached | Derived


class Sum(NamedTuple):
    """Defines a derived atom: the amounts add up to at most the bound, leaving out each one whose atoms hold."""

    bound: float
    terms: tuple[tuple[float, int], ...]


@dataclass(frozen=True, slots=True, eq=False)
class Operator:
    """One outcome of one action or, with no action, the arrival at a stage of the goal."""

    action: BoundAction | None
    outcome: int
    probability: float
    cost: int
    needs: int
    adds: int
    deletes: int
    free_hands: int = 0
    means: Hashable = None


@dataclass(frozen=True, slots=True)
class Assumable:
    """An atom that holds at a price."""

    assumption: Assumption
    cost: int
    variable: int
    """It can be assumed only while none of these atoms holds."""


@dataclass(frozen=True, slots=True)
class Task:
    """STRIPS with costs, assumptions, derived atoms and a count of hands. Atom number n is bit n."""

    atoms: Sequence[Atom]
    start: int
    goal: int
    operators: Sequence[Operator]
    assumables: Mapping[int, Assumable]
    axioms: Mapping[int, tuple[int, ...]]
    """For a derived atom: sets of atoms, of which any one makes it hold."""
    sums: Mapping[int, Sum]
    derived: int
    hands: int
    held: int
    """Each of these atoms takes up a hand."""
    two_handed: int
    """And each of these a second one."""
    tidy: int = 0
    """The atoms that say that things are as they must be left."""

    def atoms_in(self, mask: int) -> tuple[Atom, ...]:
        return tuple(self.atoms[bit.bit_length() - 1] for bit in bits(mask))

    def free_hands(self, state: int) -> int:
        return self.hands - (state & self.held).bit_count() - (state & self.two_handed).bit_count()

    def support(self, state: int, needs: int) -> int | None:
        """The plain atoms on which some needs rest in a state, each true or open to assumption. None if they fail."""
        found = needs & ~self.derived
        for bit in bits(found & ~state):
            if bit not in self.assumables or state & self.assumables[bit].variable:
                return None
        for bit in bits(needs & self.derived):
            if (more := self._derivation(state, bit)) is None:
                return None
            found |= more
        return found

    def assume(self, state: int, needs: int) -> tuple[int, int] | None:
        """The state with what the needs lack assumed, and the cost of that. None if that cannot be done."""
        if (support := self.support(state, needs) if needs & self.derived else needs) is None:
            return None
        cost = 0
        for bit in bits(support & ~state):
            assumable = self.assumables.get(bit)
            if assumable is None or state & assumable.variable:
                return None
            state, cost = state | bit, cost + assumable.cost
        return state, cost

    def apply(self, state: int, operator: Operator) -> tuple[int, int] | None:
        """The state after an operator, and its cost with that of its assumptions. None if it does not apply."""
        if operator.free_hands and operator.free_hands > self.free_hands(state):
            return None
        assumed = self.assume(state, operator.needs & ~state)
        return assumed and (assumed[0] & ~operator.deletes | operator.adds, assumed[1] + operator.cost)

    def replay(self, operators: Iterable[Operator], state: int) -> tuple[int, int] | None:
        """The state after a sequence, and its cost. None if it cannot be carried out."""
        total = 0
        for operator in operators:
            if not (after := self.apply(state, operator)):
                return None
            state, total = after[0], total + after[1]
        return state, total

    def trace(self, operators: Iterable[Operator]) -> Iterator[tuple[Operator, int, list[Assumption]]]:
        """Each operator of a plan, with the plain atoms that it rests on and what it is the first to assume."""
        state = self.start
        for operator in operators:
            support = self.support(state, operator.needs)
            assert support is not None
            yield operator, support, [self.assumables[bit].assumption for bit in bits(support & ~state)]
            state = (state | support) & ~operator.deletes | operator.adds

    def mentioned(self, needs: int) -> int:
        """The needs, and every atom that their derived ones can rest on."""
        seen = 0
        while waiting := needs & self.derived & ~seen:
            seen |= waiting
            for bit in bits(waiting):
                for body in self.axioms[bit] if bit in self.axioms else (mask for _, mask in self.sums[bit].terms):
                    needs |= body
        return needs

    def reachable(self, operators: Iterable[Operator]) -> tuple[int, list[Operator]]:
        """The atoms and operators that are in reach if nothing is ever undone. What is not, is impossible."""
        reached, waiting, usable = self.with_derived(self.start | sum(self.assumables)), list(operators), []
        while ready := [operator for operator in waiting if not operator.needs & ~reached]:
            waiting = [operator for operator in waiting if operator.needs & ~reached]
            usable += ready
            for operator in ready:
                reached |= operator.adds
            reached = self.with_derived(reached)
        return reached, usable

    def with_derived(self, atoms: int) -> int:
        before = None
        while atoms != before:
            before = atoms
            for bit in bits(self.derived & ~atoms):
                if bit in self.axioms:
                    atoms |= bit * any(not body & ~atoms for body in self.axioms[bit])
                elif sum(amount for amount, mask in self.sums[bit].terms if mask & ~atoms) <= self.sums[bit].bound:
                    atoms |= bit
        return atoms

    def _derivation(self, state: int, bit: int) -> int | None:
        if bit in self.axioms:
            return next((found for body in self.axioms[bit] if (found := self.support(state, body)) is not None), None)
        spare, terms = self.sums[bit]
        atoms = 0
        for amount, mask in terms:
            support = self.support(state, mask) if mask & ~state else mask
            if support is not None:
                atoms |= support
            elif (spare := spare - amount) < 0:
                return None
        return atoms
