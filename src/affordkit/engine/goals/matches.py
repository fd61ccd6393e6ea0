"""A thing that a reference can mean, with what must be assumed of it."""

from dataclasses import dataclass, field

from affordkit.engine.world.literals import Assumption, granted
from affordkit.engine.world.state import World
from affordkit.engine.world.things import Thing

UNCONFIRMED = 0.8
"""The chance that a thing is as the goal describes it, where the scene does not tell."""
MEMBER = 2
"""The distance of a thing that is one sort of what was named."""
WIDER = 100


@dataclass(slots=True)
class Match:
    """A thing that a reference can mean."""

    thing: Thing
    """The thing, amended by what the goal says of it."""
    distance: int = 0
    """0 for the very name; more for a subclass, another sense of the name, or a wider class."""
    assumptions: list[Assumption] = field(default_factory=list)

    @property
    def is_guess(self) -> bool:
        """Its label names a wider class than the one asked for."""
        return self.distance >= WIDER

    @property
    def rank(self) -> tuple[bool, int, int]:
        return self.is_guess, len(self.assumptions), self.distance

    def assume(self, text: str, prior: float = UNCONFIRMED) -> None:
        self.assumptions.append(granted(self.thing.id, f"{World.spoken(self.thing.id)} is {text}", prior))


def best_of(matches: list[Match]) -> list[Match]:
    """Of matches that come best first, those that are as good as the first."""
    return [match for match in matches if match.rank == matches[0].rank]
