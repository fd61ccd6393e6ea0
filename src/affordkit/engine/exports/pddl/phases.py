"""Splits a chain where another agent acts, so that no planner or executive can run past that step unconfirmed."""

from dataclasses import dataclass
from itertools import groupby

from affordkit.knowledge.describe import say_effect
from affordkit.schema.graph import ROBOT, Affordance


@dataclass(frozen=True, slots=True)
class Phase:
    name: str
    done: str
    """What holds once it is over."""
    steps: slice


def title_of(affordance: Affordance, outcome: int) -> str:
    effects = affordance.outcomes[outcome].effects
    return affordance.name + (f" so that {say_effect(effects[0])}" if outcome and effects else "")


def phases(affordance: Affordance, name: str) -> list[Phase]:
    """One phase, with this name, for a chain that the robot carries out alone."""
    runs = [list(run) for _, run in groupby(affordance.steps, key=lambda step: step.actor)]
    found, start = [], 0
    for run in runs:
        verb, own = run[-1].verb, run[-1].actor == ROBOT
        title = f"{name} {verb}" if own else f"{name} confirm {verb}"
        done = f"{name} {verb} {'done' if own else 'confirmed'}"
        found.append(Phase(name if own and len(runs) == 1 else title, done, slice(start, start := start + len(run))))
    return found or [Phase(name, name, slice(0))]
