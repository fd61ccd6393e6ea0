"""Why an action cannot be taken."""

from typing import NamedTuple

from affordkit.engine.world.things import Thing
from affordkit.schema.graph import Prohibition
from affordkit.schema.status import Reason

RULES = (Reason.FORBIDDEN, Reason.UNSUITABLE)
"""The reasons that prohibitions give."""


class Violation(NamedTuple):
    """One reason against an action, with the smallest change that would lift it."""

    reason: Reason
    detail: str
    remedy: str
    thing: str | None = None
    weight: int = 1
    """How large that change is."""


def forbidden(rule: Prohibition, thing: Thing, remedy: str = "") -> Violation:
    detail = f"{rule.name}: {rule.because}" if rule.because else rule.name
    if rule.unless_asked:
        return Violation(
            Reason.UNSUITABLE,
            detail,
            f"say what is to be done with {thing.id}, since {rule.because or rule.name}",
            thing.id,
        )
    other = f"use something other than {thing.id}, or " if rule.involving else ""
    lifted = f"{other}have the rule '{rule.name}' of pack {rule.provenance.pack} lifted"
    return Violation(Reason.FORBIDDEN, detail, remedy or lifted, thing.id)


def spilt(thing: str, vessel: str) -> Violation:
    detail = f"{thing} is loose in {vessel}, and cannot be taken by hand"
    return Violation(Reason.UNMET_CONDITION, detail, f"ask for {vessel}, which {thing} moves with", thing)
