"""Finds the cheapest plans of a task."""

import heapq
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from affordkit.engine.planning.landmarks import find_landmarks
from affordkit.engine.planning.task import Operator, Task, bits

MAX_STATES = 10_000
"""How many states one question may expand while it proves plans best."""
MAX_GREEDY_STATES = 20_000
"""How many more it may expand, after that, for any plan at all."""
GREED = 4


class GaveUpError(Exception):
    """The budget ran out. Nothing is known about whether a plan exists."""


@dataclass(slots=True)
class Budget:
    states: int = MAX_STATES
    greedy_states: int = MAX_GREEDY_STATES


@dataclass(frozen=True, slots=True)
class Solution:
    operators: tuple[Operator, ...]
    cost: int
    proven_best: bool

    @property
    def means(self) -> tuple[Hashable, ...]:
        return tuple(dict.fromkeys(operator.means for operator in self.operators if operator.means))


def best_solutions(task: Task, budget: Budget) -> Iterator[Solution]:
    """Solutions with distinct means, cheapest first. Each next one does without a means of an earlier one.

    Raises GaveUpError if the budget runs out before the first.
    """
    order = count()
    tried: set[frozenset[Hashable]] = set()
    seen: set[frozenset[Hashable]] = set()
    found: list[tuple[int, int, Solution, frozenset[Hashable]]] = []
    branches: list[frozenset[Hashable]] = [frozenset()]
    while True:
        for banned in branches:
            if banned not in tried:
                tried.add(banned)
                try:
                    solution = solve(task, [op for op in task.operators if op.means not in banned], budget)
                except GaveUpError:
                    if not banned:
                        raise
                    continue
                if solution:
                    heapq.heappush(found, (solution.cost, next(order), solution, banned))
        if not found:
            return
        _, _, solution, banned = heapq.heappop(found)
        means = frozenset(solution.means)
        if not any(earlier <= means for earlier in seen):
            seen.add(means)
            yield solution
        branches = [banned | {one} for one in solution.means] if solution.proven_best else []


def solve(task: Task, operators: Sequence[Operator], budget: Budget) -> Solution | None:
    """The cheapest solution or, if proving that takes too long, a good one. None means that there is none."""
    reached, operators = task.reachable(operators)
    if not reached & task.goal:
        return None
    try:
        return _search(task, _useful(task, operators), budget, greedy=False)
    except GaveUpError:
        solution = _search(task, _useful(task, operators), budget, greedy=True)
        return solution and _without_detours(task, solution)


def _without_detours(task: Task, solution: Solution) -> Solution:
    """Drop each step, along with those that rest on it, wherever the goal is still reached at less cost."""
    operators, cost, index = list(solution.operators), solution.cost, 0
    while index < len(operators) - 1:
        shorter, total = task.replay_what_applies(operators[:index] + operators[index + 1 :])
        if shorter[-1:] == operators[-1:] and total < cost:
            operators, cost = shorter, total
        else:
            index += 1
    return Solution(tuple(operators), cost, proven_best=False)


def _useful(task: Task, operators: Sequence[Operator]) -> list[Operator]:
    """Drop what leads to nothing that is needed, such as fetching a key when no lock can be reached."""
    needed, before = task.goal, 0
    frees = any(operator.free_hands for operator in operators)

    def serves(operator: Operator) -> bool:
        return bool(
            operator.adds & ~operator.needs & needed or (frees and operator.deletes & task.held & (needed | task.start))
        )

    while needed != before:
        before = needed
        for operator in operators:
            if serves(operator):
                needed |= operator.needs | operator.adds & task.held
    return [operator for operator in operators if serves(operator)]


def _search(task: Task, operators: Sequence[Operator], budget: Budget, *, greedy: bool) -> Solution | None:
    """A*, in which each path carries the landmarks that it has yet to pass."""
    landmarks = find_landmarks(task, operators)
    assumable, hands, held, goal = sum(task.assumables), task.hands, task.held, task.goal
    rank = {operator: number for number, operator in enumerate(task.operators)}
    table = [
        (op.needs & ~assumable, op.needs & assumable, ~op.deletes, op.adds, op.cost, op.free_hands, passes, op)
        for op, passes in sorted(zip(operators, landmarks.of_operator, strict=True), key=lambda pair: rank[pair[0]])
    ]
    worth = {0: 0}
    wanted = next(op.needs for op in operators if op.adds & goal) & ~assumable
    weight, per_want = (GREED, max(op.cost for op in operators)) if greedy else (1, 0)

    cheapest = {task.start: 0}
    order = count(1)
    queue: list[tuple[int, int, int, int, int, int, int, object]]
    queue = [(0, 0, 0, task.start, 0, sum(landmarks.costs), (1 << len(landmarks.costs)) - 1, None)]
    left = budget.greedy_states if greedy else budget.states
    try:
        while queue:
            _, depth, _, state, cost, bound, ahead, path = heapq.heappop(queue)
            if cost > cheapest[state]:
                continue
            if state & goal:
                return Solution(_unwound(path), cost, not greedy)
            if (left := left - 1) < 0:
                raise GaveUpError
            absent, free = ~state, hands - (state & held).bit_count()
            for needs, may_assume, keeps, adds, price, free_hands, passes, operator in table:
                if needs & absent or (free_hands and free_hands > free):
                    continue
                after = state
                if missing := may_assume & absent:
                    if not (assumed := task.assume(state, missing)):
                        continue
                    after, price = assumed[0], price + assumed[1]
                    for bit in bits(missing):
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
