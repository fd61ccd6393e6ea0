"""A* over a task, or a weighted search where that takes too long."""

import heapq
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import count

from affordkit.engine.planning.landmarks import find_landmarks
from affordkit.engine.planning.task import Operator, Task, bits

MAX_STATES = 10_000
"""How many states one question may expand while it proves plans best."""
MAX_GREEDY_STATES = 20_000
"""How many more it may expand, after that, for any plan at all."""
OPERATORS_PER_STATE = 40
"""In a task with more operators than this, a state counts for more than one, since it takes longer to expand."""
GREED = 4


class GaveUpError(Exception):
    """The budget ran out. Nothing is known about whether a plan exists."""


@dataclass(slots=True)
class Budget:
    """The work that is left, in states. It is counted and not timed, so that an answer never depends on the machine."""

    states: float = MAX_STATES
    greedy_states: float = MAX_GREEDY_STATES

    def cut_proofs_short(self) -> None:
        self.states = min(self.states, MAX_STATES / 10)


@dataclass(frozen=True, slots=True)
class Solution:
    """A sequence of operators that reaches the goal."""

    operators: tuple[Operator, ...]
    cost: int
    proven_best: bool

    @property
    def means(self) -> tuple[Hashable, ...]:
        return tuple(dict.fromkeys(operator.means for operator in self.operators if operator.means))


def useful(task: Task, operators: Sequence[Operator]) -> list[Operator] | None:
    """Without what is out of reach or leads to nothing that is needed. None if the goal is out of reach."""
    reached, operators = task.reachable(operators)
    if not reached & task.goal:
        return None
    needed, before = task.goal, 0
    frees = any(operator.free_hands for operator in operators)

    def serves(operator: Operator) -> bool:
        lets_go = frees and operator.deletes & task.held & (needed | task.start)
        return bool(operator.adds & ~operator.needs & needed or lets_go)

    while needed != before:
        before = needed
        for operator in operators:
            if serves(operator):
                needed |= operator.needs | operator.adds & task.held
        needed = task.mentioned(needed)
    return [operator for operator in operators if serves(operator)]


def best_first(task: Task, operators: Sequence[Operator], budget: Budget, *, greedy: bool) -> Solution | None:
    """Each path carries the landmarks that it has yet to pass. The operators are `useful` ones."""
    left = budget.greedy_states if greedy else budget.states
    if left <= 0:
        raise GaveUpError
    landmarks = find_landmarks(task, operators, exact=not greedy)
    soft, goal = sum(task.assumables) | task.derived, task.goal
    rank = {operator: number for number, operator in enumerate(task.operators)}
    table = [
        (op.needs & ~soft, op.needs & soft, ~op.deletes, op.adds, op.cost, op.free_hands, passes, op)
        for op, passes in sorted(zip(operators, landmarks.of_operator, strict=True), key=lambda pair: rank[pair[0]])
    ]
    worth, work = {0: 0}, max(1, (len(table) + task.derived.bit_count()) / OPERATORS_PER_STATE)
    wanted = next(op.needs for op in operators if op.adds & goal) & ~soft
    weight, per_want = (GREED, max(op.cost for op in operators)) if greedy else (1, 0)

    cheapest = {task.start: 0}
    order = count(1)
    queue: list[tuple[int, int, int, int, int, int, int, object]]
    queue = [(0, 0, 0, task.start, 0, sum(landmarks.costs), (1 << len(landmarks.costs)) - 1, None)]
    try:
        while queue:
            _, depth, _, state, cost, bound, ahead, path = heapq.heappop(queue)
            if cost > cheapest[state]:
                continue
            if state & goal:
                return Solution(_unwound(path), cost, not greedy)
            if (left := left - work) < 0:
                raise GaveUpError
            absent, free = ~state, task.free_hands(state)
            for needs, may_hold, keeps, adds, price, free_hands, passes, operator in table:
                if needs & absent or (free_hands and free_hands > free):
                    continue
                after = state
                if missing := may_hold & absent:
                    if not (assumed := task.assume(state, missing)):
                        continue
                    after, price = assumed[0], price + assumed[1]
                    for bit in bits(after & absent):
                        passes |= landmarks.of_assumption[bit]
                after, total = after & keeps | adds, cost + price
                if total < cheapest.get(after, total + 1):
                    cheapest[after] = total
                    if (passed := passes & ahead) not in worth:
                        worth[passed] = sum(landmarks.costs[bit.bit_length() - 1] for bit in bits(passed))
                    rest = bound - worth[passed]
                    priority = total + weight * rest + (per_want and per_want * (wanted & ~after).bit_count())
                    entry = (priority, depth - 1, next(order), after, total, rest, ahead ^ passed, (operator, path))
                    heapq.heappush(queue, entry)
        return None
    finally:
        setattr(budget, "greedy_states" if greedy else "states", left)


def _unwound(path: object) -> tuple[Operator, ...]:
    operators = []
    while isinstance(path, tuple):
        operator, path = path
        operators.append(operator)
    return tuple(reversed(operators))
