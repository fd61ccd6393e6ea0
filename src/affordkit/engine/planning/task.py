"""A planning task over bit sets. The search and the PDDL export share it, and so share their costs."""

import math
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from affordkit.engine.actions.bound import BoundAction
from affordkit.engine.world.literals import Assumption, Literal

COST_SCALE = 10_000
LENGTH_SCALE = 100


def cost_of(probability: float, steps: int = 0) -> int:
    """Scaled -log p, with the number of steps in the last two digits to break ties."""
    return round(-math.log(probability) * COST_SCALE) * LENGTH_SCALE + steps


def bits(mask: int) -> Iterator[int]:
    """Each set bit, as a mask of its own."""
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


@dataclass(frozen=True, slots=True, eq=False)
class Operator:
    """One outcome of one way, or, with no way, the arrival at a stage of the goal."""

    way: BoundAction | None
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
    assumption: Assumption
    cost: int
    variable: int
    """It can be assumed only while none of these facts holds."""


@dataclass(frozen=True, slots=True)
class Task:
    facts: Sequence[Literal]
    """Fact number n is bit n."""
    start: int
    goal: int
    operators: Sequence[Operator]
    assumables: Mapping[int, Assumable]
    hands: int
    held: int
    """Each of these facts takes up one hand."""
    tidy: int
    """The facts that say that things are as they must be left."""

    def assume(self, state: int, missing: int) -> tuple[int, int] | None:
        """The state with the missing facts assumed and the cost of that; None if one cannot be."""
        cost = 0
        for bit in bits(missing):
            assumable = self.assumables.get(bit)
            if assumable is None or state & assumable.variable:
                return None
            state, cost = state | bit, cost + assumable.cost
        return state, cost

    def apply(self, state: int, operator: Operator) -> tuple[int, int] | None:
        """The state after an operator, and its cost with that of its assumptions; None if it does not apply."""
        free = self.hands - (state & self.held).bit_count()
        assumed = None if operator.free_hands > max(free, 0) else self.assume(state, operator.needs & ~state)
        return assumed and (assumed[0] & ~operator.deletes | operator.adds, assumed[1] + operator.cost)

    def replay(self, operators: Iterable[Operator]) -> tuple[int, list[Assumption]] | None:
        """A sequence's cost and assumptions; None if it cannot be carried out."""
        state, total, assumed = self.start, 0, []
        for operator in operators:
            if not (after := self.apply(state, operator)):
                return None
            assumed += [self.assumables[bit].assumption for bit in bits(operator.needs & ~state)]
            state, total = after[0], total + after[1]
        return total, assumed

    def replay_what_applies(self, operators: Iterable[Operator]) -> tuple[list[Operator], int]:
        state, total, applied = self.start, 0, []
        for operator in operators:
            if after := self.apply(state, operator):
                state, total = after[0], total + after[1]
                applied.append(operator)
        return applied, total

    def reachable(self, operators: Iterable[Operator]) -> tuple[int, list[Operator]]:
        """The facts and operators that are in reach if nothing is ever undone. What is not, is impossible."""
        reached, waiting, usable = self.start | sum(self.assumables), list(operators), []
        while ready := [operator for operator in waiting if not operator.needs & ~reached]:
            waiting = [operator for operator in waiting if operator.needs & ~reached]
            usable += ready
            for operator in ready:
                reached |= operator.adds
        return reached, usable
