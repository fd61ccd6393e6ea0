"""The atoms in which conditions, effects and assumptions are stated."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from affordkit.schema.graph import AT, IN_ROOM, STANDS_AT


class Spot(Enum):
    """A place that is not an object."""

    IN_GRIPPER = "robot"
    UNKNOWN_PLACE = "origin"
    """Where a thing lies when the scene names no place for it."""
    ON_ROBOT = "robot_body"
    """Where a tray is that is part of the robot."""
    UNPLACED = "unplaced"
    """It is out of sight, and must be looked for."""

    __hash__ = object.__hash__  # Enum's own is written in Python, and places are hashed all the time.


IN_GRIPPER, UNKNOWN_PLACE = Spot.IN_GRIPPER, Spot.UNKNOWN_PLACE
ON_ROBOT, UNPLACED = Spot.ON_ROBOT, Spot.UNPLACED
ROBOT_BASE = "robot\0base"
"""The id of the hidden thing that the robot's stand and room are said of."""
ONE_PLACE_AT_A_TIME = frozenset({AT, STANDS_AT, IN_ROOM})

Place = str | Spot
Variable = Hashable
"""What several atoms are the values of, such as the place of one cup."""


class Literal(NamedTuple):
    """That a thing has a state or not, or is at a place or not. While the state is unknown, neither holds."""

    thing: str
    state: str
    value: bool = True
    other: Place | None = None

    @property
    def variable(self) -> Variable:
        return self.thing, self.state, None if self.state in ONE_PLACE_AT_A_TIME else self.other

    @property
    def negated(self) -> "Literal":
        return Literal(self.thing, self.state, not self.value, self.other)

    def follows_from(self, effect: "Literal") -> bool:
        """Whether this holds after an effect on its variable."""
        return self.value == (effect.other == self.other and effect.value)


@dataclass(frozen=True, slots=True)
class View:
    """A literal under a special rule for when it holds at the start. Effects change it as they do the literal."""

    literal: Literal

    @property
    def thing(self) -> str:
        return self.literal.thing

    @property
    def variable(self) -> Variable:
        return self.literal.variable


@dataclass(frozen=True, slots=True)
class Known(View):
    """It was given, observed or set by an action. Prohibitions rest on these."""


@dataclass(frozen=True, slots=True)
class Possible(View):
    """It holds unless the opposite is known."""


@dataclass(frozen=True, slots=True)
class Restored(View):
    """It holds at the start whatever the truth is, so that a plan must only undo its own changes."""


@dataclass(frozen=True, slots=True)
class Achieved(View):
    """It lapses when a stage of the goal is reached, so that the next stage's work comes after that."""


@dataclass(frozen=True, slots=True)
class IsKind:
    """That a thing with a general label is of one kind."""

    thing: str
    kind: str

    @property
    def variable(self) -> Variable:
        return self.thing, IsKind


@dataclass(frozen=True, slots=True)
class BelongsTo:
    """That a part belongs to one of the wholes that it could."""

    thing: str
    whole: str

    @property
    def variable(self) -> Variable:
        return self.thing, BelongsTo


@dataclass(frozen=True, slots=True)
class Granted:
    """Something said of a thing that no action changes, such as its colour."""

    thing: str
    text: str

    @property
    def variable(self) -> Variable:
        return self


Claim = Literal | IsKind | BelongsTo | Granted
"""What can be assumed."""


class Assumption(NamedTuple):
    """Something that a plan takes for granted, with the chance that it is so."""

    claim: Claim
    prior: float
    text: str
    detected: bool = False
    """It stands for the detector's doubt rather than for a state of the world."""


def granted(thing: str, text: str, prior: float, *, detected: bool = False) -> Assumption:
    return Assumption(Granted(thing, text), prior, text, detected)
