"""The chains that no pack has to write, since they are the same for anything: a drive, a look, a single step."""

from dataclasses import replace
from functools import cache

from affordkit.schema.graph import DRIVE, LOOK, Action, Affordance, Effect, Outcome, Provenance, Role, Type

SIGHT = 0.99
"""The chance that a look tells a visible state."""
ARRIVING = 0.995
"""The chance that a drive within one room works."""


def _chain(name: str, roles: list[str], steps: tuple[Action, ...], *outcomes: Outcome) -> Affordance:
    anything, own = {role: Role(role, Type(())) for role in roles}, Provenance("", None, 1.0, None)
    return Affordance(name, anything, steps, (), 0, outcomes, None, None, True, own, frozenset())


_DRIVE = (Action(DRIVE, destination="place", preposition="to"),)
DRIVING = _chain("drive to a stand", ["place"], _DRIVE, Outcome(ARRIVING, ()))
TRAVEL = _chain("travel", ["place"], _DRIVE, Outcome(1.0, ()))
"""Stands for a whole route while a plan is searched for. No finished plan has it."""


@cache
def lone_step(verb: str) -> Affordance:
    """One step, with no conditions and no effects."""
    return _chain(verb, ["object"], (Action(verb, "object"),))


@cache
def confirming(state: str, value: bool) -> Affordance:
    """A look that makes a state known."""
    seen, name = (Effect("object", state, value),), f"check that it is {'' if value else 'not '}{state}"
    return replace(lone_step(LOOK), name=name, senses=True, needs=seen, outcomes=(Outcome(SIGHT, seen),))


@cache
def by_any_means(state: str, value: bool, verb: str | None, *, relates: bool) -> Affordance:
    """A chain that has just this effect, so that the rules can judge a goal to which no way is known."""
    other = "other" if relates else None
    steps = (Action(verb, "object", destination=other),) if verb else ()
    outcome = Outcome(1.0, (Effect("object", state, value, other),))
    return _chain(state, ["object", "other"][: 1 + relates], steps, outcome)
