"""Solves a goal over many things one thing at a time, keeping what has been achieved."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from affordkit.engine.planning.best_first import Budget, GaveUpError, Solution, best_first, useful
from affordkit.engine.planning.task import Operator, Task, bits
from affordkit.engine.world.literals import Achieved, Literal

STATES_PER_PIECE = 400
"""For the best way to do one piece. After that, any way will do."""


def pieces_of(task: Task, arrival: Operator) -> list[int]:
    """What a stage asks of each thing."""
    by_thing: dict[str, int] = {}
    for bit, atom in zip(bits(arrival.needs), task.atoms_in(arrival.needs), strict=True):
        if isinstance(atom, Literal | Achieved):
            by_thing[atom.thing] = by_thing.get(atom.thing, 0) | bit
    return list(by_thing.values())


def piece_by_piece(task: Task, operators: Sequence[Operator], budget: Budget) -> Solution | None:
    """None if an earlier piece has blocked a later one, which says nothing of whether there is a solution."""
    acts, state, plan = [op for op in operators if op.action], task.start, list[Operator]()
    for arrival in (operator for operator in task.operators if not operator.action):
        wanted = 0
        for piece in (*pieces_of(task, arrival), arrival.needs):
            achieved, wanted = wanted & state, wanted | piece
            if task.support(state, wanted) is not None:
                continue
            harmless = [op for op in acts if not op.deletes & ~op.adds & achieved]
            found = _reach(task, state, wanted, harmless, budget) or _reach(task, state, wanted, acts, budget)
            if not found or not (after := task.replay(found.operators[:-1], state)):
                return None
            state = after[0]
            plan += found.operators[:-1]
        if not (after := task.apply(state, arrival)):
            return None
        state = after[0]
        plan.append(arrival)
    replayed = task.replay(plan, task.start)
    return replayed and Solution(tuple(plan), replayed[1], proven_best=False)


def _reach(task: Task, state: int, wanted: int, acts: list[Operator], budget: Budget) -> Solution | None:
    finish = Operator(None, 0, 1.0, 0, wanted, task.goal, 0)
    piece = replace(task, start=state, operators=[finish, *acts], tidy=task.tidy & wanted)
    if (operators := useful(piece, piece.operators)) is None:
        return None
    allowance = Budget(states=min(STATES_PER_PIECE, budget.greedy_states))
    budget.greedy_states -= allowance.states
    try:
        with suppress(GaveUpError):
            return best_first(piece, operators, allowance, greedy=False)
    finally:
        budget.greedy_states += max(allowance.states, 0)
    return best_first(piece, operators, budget, greedy=True)
