"""A lower bound on the cost still to come: sets of operators of which every plan needs one, with costs shared out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from affordkit.engine.planning.task import Operator, Task, bits


@dataclass(frozen=True, slots=True)
class Landmarks:
    """Landmark number n is bit n."""

    costs: Sequence[int]
    of_operator: Sequence[int]
    of_assumption: dict[int, int]


def find_landmarks(task: Task, operators: Sequence[Operator], *, exact: bool) -> Landmarks:
    """Cut the relaxed task again and again, as LM-cut does. Unless it is `exact`, the bound may be too high."""
    actions = [(op.needs, op.adds) for op in operators] + [(0, bit) for bit in task.assumables]
    costs = [op.cost for op in operators] + [assumable.cost for assumable in task.assumables.values()]
    paying = len(actions)
    actions += _axioms(task, operators, exact)
    costs += [0] * (len(actions) - paying)
    achievers: dict[int, list[int]] = {}
    depth: dict[int, int] = {}
    for rank, number in enumerate(_in_order_of_reach(task.start, actions, len(operators))):
        needs, adds = actions[number]
        for bit in bits(adds & ~needs):
            achievers.setdefault(bit, []).append(number)
            depth.setdefault(bit, rank)
    hardest_first = [sorted(bits(needs & ~task.start), key=lambda bit: -depth.get(bit, 0)) for needs, _ in actions]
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
    of_assumption = dict(zip(task.assumables, member[len(operators) : paying], strict=True))
    return Landmarks(found, member[: len(operators)], of_assumption)


def _axioms(task: Task, operators: Sequence[Operator], exact: bool) -> Iterator[tuple[int, int]]:
    """As actions that cost nothing. A sum is left out of an exact bound, and else met by its largest amounts."""
    yield from ((body, bit) for bit, bodies in task.axioms.items() for body in bodies)
    reached = task.reachable(operators)[0] if task.sums and not exact else 0
    for bit, (bound, terms) in task.sums.items():
        counted = [(amount, mask) for amount, mask in terms if task.support(task.start, mask) is None]
        excess, body = sum(amount for amount, _ in counted) - bound, 0
        for amount, mask in sorted(counted, reverse=True):
            if excess > 0 and not mask & ~reached:
                excess, body = excess - amount, body | mask
        yield body, bit


def _in_order_of_reach(start: int, actions: Sequence[tuple[int, int]], operators: int) -> Iterator[int]:
    """Assumptions and axioms, which follow the operators in the list, take no time."""
    waiting = [list(range(operators, len(actions))), list(range(operators))]
    while True:
        for layer in waiting:
            if ready := [number for number in layer if not actions[number][0] & ~start]:
                layer[:] = [number for number in layer if actions[number][0] & ~start]
                break
        else:
            return
        for number in ready:
            start |= actions[number][1]
        yield from ready
