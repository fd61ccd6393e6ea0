"""Statements about real objects, as the search sees them."""

from typing import NamedTuple

from affordkit.schema.graph import AT
from affordkit.schema.status import Reason

# No id holds a NUL, so these places cannot collide with an object.
IN_GRIPPER = "\0hand"
UNKNOWN_PLACE = "\0start"
"""Where a thing lies when the scene names no place for it."""

KIND = "\0kind"
WHOLE = "\0whole"
GRANTED = "\0granted"
"""The state of a fact that only an assumption can give."""
STAGE = "\0stage"
USED = "\0used"
"""The state of a thing that the goal asks to be used, once it has been."""
INTERNAL = frozenset({KIND, WHOLE, GRANTED, STAGE, USED})

KNOWN = "known"
"""Tags a twin of a fact that no assumption gives."""
LEFT = "left"
"""Tags a twin that holds at the start whatever the truth is: the plan must only undo its own changes."""
FRESH = "fresh"
"""Tags a twin that lapses when a stage is reached, so that the next stage's work comes after it."""
SECOND_HAND = "second hand"

Variable = tuple[str, str, str | None]


class Literal(NamedTuple):
    thing: str
    state: str
    value: bool = True
    other: str | None = None
    tag: str = ""

    @property
    def variable(self) -> Variable:
        """Facts of one variable change together. A thing has one place, one kind and one whole."""
        return self.thing, self.state, None if self.state in (AT, KIND, WHOLE) else self.other

    @property
    def untagged(self) -> "Literal":
        return Literal(*self[:4]) if self.tag else self

    def follows_from(self, effect: "Literal") -> bool:
        """Whether this holds after an effect on its variable."""
        return self.value == (effect.other == self.other and effect.value)


class Assumption(NamedTuple):
    fact: Literal
    prior: float
    text: str
    detected: bool = False
    """It stands for the detector's doubt rather than for a state of the world."""


def granted(thing: str, text: str, prior: float, *, detected: bool = False) -> Assumption:
    return Assumption(Literal(thing, GRANTED, True, text), prior, text, detected)


class Violation(NamedTuple):
    """Why a way cannot be taken."""

    reason: Reason
    detail: str
    remedy: str
    thing: str | None = None
    weight: int = 1
    """How large a change it would take to lift it."""
