"""Keeps track of where a reading turns on the scene, which the reader cannot see."""

from collections.abc import Mapping

from affordkit.language.mentions import Mention
from affordkit.schema.base import MAX_NAME_LENGTH
from affordkit.schema.goal import Ref
from affordkit.schema.reader import Exists, HasState, Holds, LiesAt, Premise


class Premises:
    """What one pass over a text supposes. A premise that is not settled is taken to be false, and noted."""

    def __init__(self, settled: Mapping[Premise, bool], *, has_scene: bool) -> None:
        self.has_scene, self._settled = has_scene, settled
        self.open: list[Premise] = []
        """In the order in which they came up."""

    def suppose(self, premise: Premise) -> bool:
        if self.has_scene and premise not in self._settled and premise not in self.open:
            self.open.append(premise)
        return self._settled.get(premise, False)

    def exists(self, mention: Mention, count: int = 1) -> bool:
        """Going by its name alone, however else it is described."""
        return bool(mention.name) and self.suppose(Exists(Ref(name=_name(mention)), count))

    def has_state(
        self, mention: Mention, state: str, value: bool | None = None, *, presumed: bool | None = None
    ) -> bool:
        return bool(mention.name) and self.suppose(HasState(_name(mention), state, value, presumed))

    def lies_at(self, mention: Mention, place: Mention) -> bool:
        return bool(mention.name and place.name) and self.suppose(LiesAt(_name(mention), _name(place)))

    def is_placed(self, mention: Mention) -> bool:
        return bool(mention.name) and self.suppose(LiesAt(_name(mention), None))

    def holds(self, vessel: Mention, contents: Mention | None = None) -> bool:
        sort = contents.sort[:MAX_NAME_LENGTH] if contents else None
        return bool(vessel.name) and self.suppose(Holds(_name(vessel), sort))


def _name(mention: Mention) -> str:
    return str(mention.name)[:MAX_NAME_LENGTH]
