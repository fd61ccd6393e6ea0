"""Finds the cheapest plans of a task."""

import heapq
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import count
from operator import or_

from affordkit.engine.planning.best_first import Budget, GaveUpError, Solution, best_first, useful
from affordkit.engine.planning.pieces import piece_by_piece, pieces_of
from affordkit.engine.planning.task import Operator, Task

MANY_PIECES = 5
"""With a goal over this many things, a proof comes at once or not at all."""
LAST_STATES = 3000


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
    if (kept := useful(task, operators)) is None:
        return None
    pieces = sum(len(pieces_of(task, operator)) for operator in kept if not operator.action)
    if pieces >= MANY_PIECES:
        budget.cut_proofs_short()
    with suppress(GaveUpError):
        return best_first(task, kept, budget, greedy=False)
    solution = piece_by_piece(task, kept, budget) if pieces > 1 else None
    had_budget = budget.greedy_states > 0
    try:
        solution = solution or best_first(task, kept, budget, greedy=True)
    except GaveUpError:
        if not (had_budget and (solution := _with_few_things(task, kept))):
            raise
    return solution and _without_detours(task, solution)


def _with_few_things(task: Task, operators: Sequence[Operator]) -> Solution | None:
    """A last try, with only the things of the actions that meet a part of the goal. The others can lead far astray."""
    wanted = reduce(or_, (operator.needs for operator in operators if not operator.action), 0) & ~task.start

    def things(operator: Operator) -> set[str]:
        return (
            {(t.whole if t.part_name else None) or t.id for t in operator.action.things.values()}
            if operator.action
            else set()
        )

    near = set[str]().union(*(things(operator) for operator in operators if operator.adds & wanted))
    few = useful(task, [operator for operator in operators if things(operator) <= near])
    return best_first(task, few, Budget(greedy_states=LAST_STATES), greedy=True) if few else None


def _without_detours(task: Task, solution: Solution) -> Solution:
    """Drop each step, along with those that rest on it, wherever the goal is still reached at less cost."""
    operators, index, state = list(solution.operators), 0, task.start
    spent, cost = 0, solution.cost
    while index < len(operators) - 1:
        rest, after, total = [], state, spent
        for operator in operators[index + 1 :]:
            if applied := task.apply(after, operator):
                after, total = applied[0], total + applied[1]
                rest.append(operator)
        if after & task.goal and total < cost:
            operators[index:], cost = rest, total
        else:
            state, price = task.apply(state, operators[index]) or (state, 0)
            index, spent = index + 1, spent + price
    return Solution(tuple(operators), cost, proven_best=False)
