"""What exports hand to other planners and executives."""

from pydantic import Field, StrictInt, field_validator

from affordkit.schema.answer import Step
from affordkit.schema.base import Model

MAP_FORMAT = 2


class Call(Model):
    """What one PDDL action with its arguments stands for. Bookkeeping has neither steps nor an assumption."""

    steps: tuple[Step, ...] = ()
    assumes: str | None = None
    after: str | None = None
    """The call that must come just before, as a confirmed grasp does before a release."""


class Rule(Model):
    """A PDDL action. An atom is its predicate and arguments, joined by spaces."""

    parameters: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    adds: tuple[str, ...] = ()
    deletes: tuple[str, ...] = ()


class Rules(Model):
    """The exported problem, so that a plan for it can be checked without the scene, the robot or the packs."""

    actions: dict[str, Rule]
    start: tuple[str, ...]
    goal: tuple[str, ...]


class PlanMap(Model):
    """Leads from the names in exported PDDL back to the scene."""

    format: StrictInt
    objects: dict[str, str] = Field(default_factory=dict)
    """Each PDDL name with its scene id."""
    calls: dict[str, Call] = Field(default_factory=dict)
    """By the action's name and arguments, joined by spaces."""
    rules: Rules | None = None
    """Format 1 has none."""

    @field_validator("format")
    @classmethod
    def _readable(cls, number: int) -> int:
        if not 1 <= number <= MAP_FORMAT:
            raise ValueError(
                f"this affordkit reads map formats up to {MAP_FORMAT}. A newer one needs a newer affordkit"
            )
        return number


class Condition(Model):
    """What a behaviour tree asks about the world."""

    object: str
    part: str | None = None
    state: str
    """A state of the packs, or `held`, `at`, `kind`, `part_of`, `awaits` or, of the robot, `free_hands`."""
    value: bool | int = True
    """For `free_hands`, the least number."""
    other: str | None = None
    """The place, class, whole, related object or awaited verb. For `at`, none means where it was found."""

    def __str__(self) -> str:
        subject = f"{self.object}'s {self.part}" if self.part else self.object
        if not isinstance(self.value, bool):
            return f"{subject} {self.state} >= {self.value}"
        other = self.other or ("origin" if self.state == "at" else None)
        return " ".join(word for word in (subject, not self.value and "not", self.state, other) if word)
