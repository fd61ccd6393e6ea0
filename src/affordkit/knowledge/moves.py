"""Driving, which is the same whatever the robot drives to, and so is in no pack."""

from affordkit.schema.graph import DRIVE, Action, Affordance, Outcome, Provenance, Role, Type

ARRIVING = 0.995
"""The chance that a drive within one room works."""


def _driving(name: str, chance: float) -> Affordance:
    roles, steps = {"place": Role("place", Type(()))}, (Action(DRIVE, destination="place", preposition="to"),)
    own = Provenance("", None, 1.0, None)
    return Affordance(name, roles, steps, (), 0, (Outcome(chance, ()),), None, None, True, own, frozenset())


DRIVING = _driving("drive to a stand", ARRIVING)
TRAVEL = _driving("travel", 1.0)
"""Stands for a whole route while a plan is searched for. No finished plan has it."""
