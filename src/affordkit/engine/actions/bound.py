"""An affordance with objects in its roles, and what a goal can rule out."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from affordkit.engine.world.literals import Assumption, Literal, Violation
from affordkit.engine.world.state import Thing
from affordkit.schema.graph import (
    AT,
    Affordance,
    Prohibition,
    Role,
)


@dataclass(frozen=True, slots=True)
class Guard:
    """A prohibition that lapses while any one of some facts holds."""

    block: Violation
    any_of: tuple[Literal, ...]


@dataclass(frozen=True, slots=True)
class Load:
    """A thing that is lifted against a limit of the robot's, which its contents count towards."""

    thing: Thing
    measure: str
    spare: float
    block: Violation


@dataclass(slots=True, eq=False)
class BoundAction:
    """An affordance with objects in its roles."""

    affordance: Affordance
    things: Mapping[str, Thing]
    kinds: Mapping[str, str] = field(default_factory=dict)
    """The kind that a role's thing is assumed to be."""
    fit: float = 1.0
    needs: list[Literal] = field(default_factory=list)
    needs_at: list[tuple[Thing, str]] = field(default_factory=list)
    """Things that must be at something with a trait."""
    free_hands: int = 0
    outcomes: list[list[Literal]] = field(default_factory=list)
    assumptions: list[Assumption] = field(default_factory=list)
    guards: list[Guard] = field(default_factory=list)
    content_rules: list[tuple[Prohibition, Thing]] = field(default_factory=list)
    """Prohibitions that cover whatever lies in one of its things."""
    taken: list[Thing] = field(default_factory=list)
    loads: list[Load] = field(default_factory=list)
    blocks: list[Violation] = field(default_factory=list)
    missing: list[Role] = field(default_factory=list)

    @property
    def means(self) -> Thing | None:
        return self.things.get(self.affordance.means or "")

    @property
    def moved(self) -> list[Thing]:
        ids = {fact.thing for facts in self.outcomes for fact in facts if fact.state == AT}
        return [thing for thing in self.things.values() if thing.id in ids]

    @property
    def touched(self) -> list[Thing]:
        roles = (role for step in self.affordance.steps for role in (step.object, step.instrument, step.destination))
        return [self.things[role] for role in dict.fromkeys(roles) if role and role in self.things]


@dataclass(frozen=True, slots=True)
class GoalConstraints:
    """What the goal itself rules out."""

    avoid: frozenset[str] = frozenset()
    never: frozenset[Literal] = frozenset()
    using: Mapping[Literal, frozenset[str]] = field(default_factory=dict)
    prepositions: Mapping[Literal, str] = field(default_factory=dict)
    """How a thing is to be at its place: on the box is not in it."""
    named: frozenset[str] = frozenset()
    """The goal's own objects, which nothing else can stand in for."""
    avoid_verbs: frozenset[str] = frozenset()
    must_use: frozenset[str] = frozenset()
    avoid_classes: frozenset[str] = frozenset()
