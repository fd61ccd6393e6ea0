"""Where a kind of part sits on its whole, as packs state it."""

from typing import Literal

from affordkit.schema.base import Model


class Placement(Model):
    """With nothing given, the part is somewhere on its whole."""

    across: Literal["side", "middle", "beside", "any"] = "any"
    """`beside` is off the whole, to its left or right."""
    up: Literal["top", "middle", "bottom", "any"] = "any"
    shape: Literal["long", "wide", "compact", "tall", "any"] = "any"
    """Of its box in an upright photo. `long` is several times as wide as it is high."""
    contact: Literal["centre", "inner end", "near edge"] = "centre"
    """Where to touch it. The inner end is a lever's free one, and the near edge is the front of an open drawer."""
