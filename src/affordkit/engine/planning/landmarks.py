"""A lower bound on the cost still to come: sets of operators of which every plan needs one, with costs shared out."""

from collections.abc import Sequence
from dataclasses import dataclass

from affordkit.engine.planning.task import Operator, Task, bits


@dataclass(frozen=True, slots=True)
class Landmarks:
    costs: Sequence[int]
    """Landmark number n is bit n."""
    of_operator: Sequence[int]
    of_assumption: dict[int, int]


def find_landmarks(task: Task, operators: Sequence[Operator]) -> Landmarks:
    """Cut the relaxed task again and again, as LM-cut does. The operators come in the order of their reach."""
    actions = [(op.needs, op.adds) for op in operators] + [(0, bit) for bit in task.assumables]
    costs = [op.cost for op in operators] + [assumable.cost for assumable in task.assumables.values()]
    achievers: dict[int, list[int]] = {}
    for number, (needs, adds) in enumerate(actions):
        for bit in bits(adds & ~needs):
            achievers.setdefault(bit, []).append(number)
    depth = {bit: 0 if bit in task.assumables else numbers[0] + 1 for bit, numbers in achievers.items()}
    hardest_first = [sorted(bits(needs & ~task.start), key=depth.__getitem__, reverse=True) for needs, _ in actions]
    found: list[int] = []
    member = [0] * len(actions)
    undone = 0

    def share_out(cut: list[int]) -> None:
        least = min(costs[number] for number in cut)
        for number in cut:
            costs[number] -= least
            member[number] |= 1 << len(found)
        found.append(least)

    free = task.start
    while True:
        before = None
        while free != before:
            before = free
            for (needs, adds), cost in zip(actions, costs, strict=True):
                if not cost and not needs & ~free:
                    free |= adds
        if free & task.goal:
            break
        zone, frontier, paid = task.goal, [task.goal], set()
        for bit in frontier:
            for number in achievers[bit]:
                if costs[number]:
                    paid.add(number)
                elif not actions[number][0] & zone:
                    frontier.append(next(need for need in hardest_first[number] if not need & free))
                    zone |= frontier[-1]
        share_out(cut := [number for number in paid if not actions[number][0] & zone])
        certain = task.tidy
        for number in cut:
            certain &= operators[number].deletes if number < len(operators) else 0
        undone |= certain

    # What every plan disturbs, every plan must restore.
    for bit in bits(undone):
        if bit in achievers and all(costs[number] for number in achievers[bit]):
            share_out(achievers[bit])
    return Landmarks(found, member[: len(operators)], dict(zip(task.assumables, member[len(operators) :], strict=True)))
