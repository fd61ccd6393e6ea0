"""A goal with its objects chosen."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain

from affordkit.engine.actions.bound import GoalConstraints
from affordkit.engine.world.literals import (
    Assumption,
    Literal,
)
from affordkit.engine.world.state import World

Facts = tuple[Literal, ...]


@dataclass(frozen=True, slots=True)
class GroundGoal:
    """A goal with its objects chosen."""

    world: World
    stages: Sequence[Facts]
    """What must hold at each stage. The last is the end of the plan."""
    assumptions: Sequence[Assumption]
    limits: GoalConstraints

    @property
    def facts(self) -> list[Literal]:
        return list(dict.fromkeys(chain(*self.stages)))

    def fresh(self, stage: int) -> list[Literal]:
        """What a stage must bring about itself, after the one before it."""
        return [
            fact
            for fact in (self.stages[stage] if stage else ())
            if fact.state in self.world.graph.fleeting or not (fact in self.stages[stage - 1] or self.world.truth(fact))
        ]
