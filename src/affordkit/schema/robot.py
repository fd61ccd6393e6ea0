"""What a robot can do."""

from typing import Annotated

from pydantic import Field, StrictBool

from affordkit.schema.base import Label, Many, Model, Name


class Robot(Model):
    """A robot's hands, skills and limits."""

    name: Label | None = None
    hands: Annotated[int, Field(ge=0, le=8, strict=True)] = 2
    skills: Many[Name] | None = None
    """The verbs that it has. Not given: all of them."""
    lacks: Many[Name] = ()
    limits: dict[Name, Annotated[float, Field(ge=0, strict=True)]] = Field(default_factory=dict)
    """Measures such as `payload`. One that is not given sets no limit."""
    unattended: StrictBool = False
    """There is nobody to ask, so among portable things or places to put them it chooses even where they differ."""
