"""A goal with its objects chosen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from affordkit.engine.actions.bound import GoalConstraints
from affordkit.engine.world.literals import UNPLACED, Assumption, Literal
from affordkit.engine.world.state import World


@dataclass(frozen=True, slots=True)
class GroundGoal:
    """A goal as literals about the objects of one world."""

    world: World
    """With what the goal's words add to the scene."""
    stages: Sequence[tuple[Literal, ...]]
    """What must hold at each stage. The last is the end of the plan."""
    assumptions: Sequence[Assumption] = ()
    constraints: GoalConstraints = field(default_factory=GoalConstraints)
    uses: Mapping[str, int] = field(default_factory=dict)
    """The things that must have a part in the plan, each with the stage by which."""
    described: tuple[str, ...] = ()
    """The things to which the goal's words add something."""
    is_makeshift: bool = False
    """It leaves things anywhere that have a home, so it serves only where the homes cannot be had."""
    seconds: Mapping[Literal, float] = field(default_factory=dict)
    """How long a literal is to last, or the work towards it to go on."""
    along: tuple[str, ...] = ()
    """The things that must be with the robot at the end, in a hand or on a tray."""
    is_errand: bool = False
    """It is a small part of a journey, so what the journey has put down elsewhere may stay there."""
    crossing_to: str | None = None

    @property
    def literals(self) -> list[Literal]:
        return list(dict.fromkeys(chain(*self.stages)))

    @property
    def is_search(self) -> bool:
        """Whether it is about something that has yet to be found."""
        things = (self.world.things[id_] for id_ in self.constraints.named if id_ in self.world.things)
        return any(thing.is_hoped_for or thing.place is UNPLACED for thing in things)

    def used_by(self, stage: int) -> list[str]:
        return [id_ for id_, due in self.uses.items() if due <= stage]

    def fresh(self, stage: int) -> list[Literal]:
        """What a stage must bring about itself, after the one before it."""
        world, before = self.world, self.stages[stage - 1]
        literals = self.stages[stage] if stage else ()
        return [
            each for each in literals if each.state in world.graph.fleeting or not (each in before or world.truth(each))
        ]
